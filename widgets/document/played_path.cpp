#include "document/played_path.h"

#include "text/messages.h"

namespace sokoscope {

Drive::Drive(DriveSource source, QString name, const Board& start, std::string path,
             const ReturnRule& returnRule, const std::optional<Recognition>& recognition)
    : m_source(source), m_name(std::move(name)) {
    std::span<const Stop> stops;
    if (recognition) {
        m_recognition = std::make_shared<const Recognition>(*recognition);
        stops = {m_recognition->stops.begin(), m_recognition->stops.end()};
    }
    m_frames = std::make_shared<const Frames>(start, std::move(path), returnRule, stops);
}

bool Drive::knowsLabel(TargetKind kind, int number, int step) const {
    if (!m_recognition)
        return true;
    for (const Stop& stop : m_recognition->stops)
        if (stop.kind == kind && stop.number == number)
            return step >= (stop.skipped ? frames().recognitionEnd() : stop.step);
    return false;
}

Timeline Drive::timeline() const {
    const Frames& played = frames();
    Timeline line;
    line.length = length();

    const auto addSpan = [&line](int begin, int end, const QString& name, Leg leg) {
        if (end > begin)
            line.spans.push_back({begin, end, name, static_cast<int>(leg)});
    };
    addSpan(0, played.recognitionEnd(), tr("Recognition"), Leg::Recognition);
    addSpan(played.recognitionEnd(), played.deliveryEnd(), tr("Delivery"), Leg::Delivery);
    addSpan(played.deliveryEnd(), played.lastStep(), tr("Return"), Leg::Return);

    for (const Stop& stop : played.stops()) {
        if (stop.skipped || stop.step > played.lastStep())
            continue;
        const QString text = stop.kind == TargetKind::Box ? tr("Reads box %1") : tr("Reads exit %1");
        line.marks.push_back({stop.step, MarkKind::Scan, text.arg(stop.number)});
    }
    for (int step = 1; step <= played.lastStep(); ++step) {
        const Frame& frame = played.at(step);
        const StepEvent& event = frame.event;
        if (frame.turned)
            line.marks.push_back({step, MarkKind::Turn, {}});
        if (frame.pushed())
            line.marks.push_back({step, MarkKind::Push, {}});
        if (event.blast)
            line.marks.push_back({step, MarkKind::Blast, tr("Blast at %1").arg(cellText(*event.blast))});
        if (event.box && event.exit)
            line.marks.push_back({step, MarkKind::Goal,
                                  tr("Box %1 is delivered to exit %2").arg(*event.box).arg(*event.exit)});
    }
    // A drive by hand is not over, so it has not failed by being incomplete.
    const std::optional<PathFault> fault = played.outcome().fault;
    if (fault && (m_source != DriveSource::Hand || played.illegalEvent()))
        line.marks.push_back({line.length, MarkKind::Failure, describe(*fault)});
    return line;
}

} // namespace sokoscope
