#include "document/played_path.h"

#include "text/messages.h"

namespace sokoscope {

PlayedPath::PlayedPath(PathSource source, QString name, const Board& start, std::string path,
                       const ReturnRule& returnRule, const std::optional<Recognition>& recognition)
    : m_source(source), m_name(std::move(name)) {
    std::span<const Stop> stops;
    if (recognition) {
        m_recognition = std::make_shared<const Recognition>(*recognition);
        stops = {m_recognition->stops.begin(), m_recognition->stops.end()};
    }
    m_frames = std::make_shared<const Frames>(start, std::move(path), returnRule, stops);
}

bool PlayedPath::knowsLabel(TargetKind kind, int number, int step) const {
    if (!m_recognition)
        return true;
    for (const Stop& stop : m_recognition->stops)
        if (stop.kind == kind && stop.number == number)
            return step >= (stop.skipped ? frames().recognitionEnd() : stop.step);
    return false;
}

Timeline PlayedPath::timeline() const {
    const Frames& steps = frames();
    Timeline line;
    line.length = length();

    const auto addSpan = [&line](int begin, int end, const QString& name, PathPhase phase) {
        if (end > begin)
            line.spans.push_back({begin, end, name, static_cast<int>(phase)});
    };
    addSpan(0, steps.recognitionEnd(), tr("Recognition"), PathPhase::Recognition);
    addSpan(steps.recognitionEnd(), steps.deliveryEnd(), tr("Delivery"), PathPhase::Delivery);
    addSpan(steps.deliveryEnd(), steps.lastStep(), tr("Return"), PathPhase::Return);

    for (const Stop& stop : steps.stops()) {
        if (stop.skipped || stop.step > steps.lastStep())
            continue;
        const QString text = stop.kind == TargetKind::Box ? tr("Reads box %1") : tr("Reads exit %1");
        line.marks.push_back({stop.step, MarkKind::Scan, text.arg(stop.number)});
    }
    for (int step = 1; step <= steps.lastStep(); ++step) {
        const Frame& frame = steps.at(step);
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
    // A path by hand is not over, so it has not failed by being incomplete.
    const std::optional<PathFault> fault = steps.outcome().fault;
    if (fault && (m_source != PathSource::Hand || steps.illegalEvent()))
        line.marks.push_back({line.length, MarkKind::Failure, describe(*fault)});
    return line;
}

} // namespace sokoscope
