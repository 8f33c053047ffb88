#include "document/played_path.h"

#include "analysis/motion.h"
#include "text/messages.h"
#include "text/story/story_text.h"
#include "text/track/track_text.h"

namespace sokoscope {

PlayedPath::PlayedPath(PathSource source, QString name, const Board& start, std::string path,
                       const ReturnRule& returnRule, const std::optional<Recognition>& recognition,
                       std::vector<Leg> legs)
    : m_source(source), m_name(std::move(name)) {
    std::span<const Stop> stops;
    if (recognition) {
        m_recognition = std::make_shared<const Recognition>(*recognition);
        stops = {m_recognition->stops.begin(), m_recognition->stops.end()};
    }
    m_frames = std::make_shared<const Frames>(start, std::move(path), returnRule, stops, std::move(legs));
    m_chapters = std::make_shared<const std::vector<Chapter>>(chaptersOf(*m_frames));
}

void PlayedPath::setRun(std::shared_ptr<const CarRun> run, QString name) {
    m_run = std::move(run);
    m_name = std::move(name);
}

double PlayedPath::runSecondsAt(double position) const {
    const auto secondsAfter = [this](int step) {
        return step >= length() ? m_run->poses.back().seconds
               : step == 0      ? 0
                                : m_run->driven.stepSeconds[step];
    };
    const int done = static_cast<int>(position);
    return std::lerp(secondsAfter(done), secondsAfter(done + 1), position - done);
}

bool PlayedPath::knowsLabel(TargetKind kind, int number, int step) const {
    if (!m_recognition)
        return true;
    for (const Stop& stop : m_recognition->stops)
        if (stop.kind == kind && stop.number == number)
            return step >= (stop.skipped ? frames().recognitionEnd() : stop.step);
    return false;
}

Timeline PlayedPath::timeline(const RobotProfile& robot) const {
    const Frames& steps = frames();
    Timeline line;
    line.length = length();
    if (robot.isMecanum() && !m_run) {
        constexpr double illegalStepSeconds = 0.5;
        for (int step = 0; step <= steps.lastStep(); ++step)
            line.seconds.push_back(secondsAt(steps, robot, step));
        if (steps.illegalEvent())
            line.seconds.push_back(line.seconds.back() + illegalStepSeconds);
    }

    // More could not be told apart on the bar.
    constexpr std::size_t mostSpans = 300;
    for (const Chapter& chapter : chapters().size() <= mostSpans ? chapters() : std::vector<Chapter>()) {
        const QString thing = chapter.box    ? boxName(*chapter.box)
                              : chapter.bomb ? bombName(*chapter.bomb)
                                             : QString();
        line.spans.push_back({chapter.from,
                              chapter.to,
                              titleOf(chapter),
                              static_cast<int>(steps.phaseOf(chapter.to)),
                              {shortTitleOf(chapter), thing}});
    }

    for (const Stop& stop : steps.stops()) {
        if (stop.skipped || stop.step > steps.lastStep())
            continue;
        const QString text = stop.kind == TargetKind::Box ? tr("Reads box %1") : tr("Reads exit %1");
        line.marks.push_back({stop.step, MarkKind::Scan, text.arg(targetName(stop.kind, stop.number))});
    }
    for (int step = 1; step <= steps.lastStep(); ++step) {
        const Frame& frame = steps.at(step);
        const StepEvent& event = frame.event;
        if (robot.isMecanum() ? step > 1 && steps.beginsLeg(step) : frame.turned)
            line.marks.push_back({step, MarkKind::Turn, {}});
        if (frame.pushed())
            line.marks.push_back({step, MarkKind::Push, {}});
        if (event.blast)
            line.marks.push_back({step, MarkKind::Blast, tr("Blast at %1").arg(cellText(*event.blast))});
        if (event.box && event.exit)
            line.marks.push_back(
                {step, MarkKind::Goal,
                 tr("Box %1 is delivered to exit %2").arg(boxName(*event.box), exitName(*event.exit))});
    }
    // A path by hand is not over, and a car's may not be, so it has not failed by being incomplete.
    const std::optional<PathFault> fault = steps.outcome().fault;
    if (fault && ((m_source != PathSource::Hand && !m_run) || steps.illegalEvent()))
        line.marks.push_back({line.length, MarkKind::Failure, describe(*fault)});
    if (m_run)
        addRunTo(line);
    return line;
}

void PlayedPath::addRunTo(Timeline& line) const {
    line.isByTime = true;
    for (int step = 0; step <= length(); ++step)
        line.seconds.push_back(runSecondsAt(step));
    for (TimelineMark& mark : line.marks)
        if (mark.step == length())
            mark.exactly = line.positionAt(m_run->driven.stepSeconds[mark.step]);
    if (const std::optional<Departure>& departure = m_run->following.departure;
        departure && departure->kind != DepartureKind::Unfinished) {
        const double position = line.positionAt(departure->until);
        line.marks.push_back(
            {static_cast<int>(std::ceil(position)), MarkKind::Warning, nameOf(departure->kind), position});
    }
}

} // namespace sokoscope
