#include "analysis/frames.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// The plain replay, ended before the first slanted leg that is not clear.
Replay replayWithSlants(const Board& start, std::string_view path, const ReturnRule& returnRule,
                        const std::vector<SlantedLeg>& slants) {
    Board board = start;
    int played = 0;
    for (const SlantedLeg& leg : slants) {
        for (; played < leg.firstStep; ++played)
            if (applyStep(board, path[played], returnRule).fault)
                return replay(start, path, returnRule);
        if (obstaclesOnLeg(board, leg.to).any()) {
            Replay before = replay(start, path.substr(0, played), returnRule);
            before.fault = PathFault::NotClear;
            return before;
        }
    }
    return replay(start, path, returnRule);
}

} // namespace

Frames::Frames(const Board& start, std::string path, const ReturnRule& returnRule,
               std::span<const Stop> stops, std::vector<SlantedLeg> slants)
    : m_path(std::move(path)), m_returnRule(returnRule), m_stops(stops.begin(), stops.end()),
      m_slants(std::move(slants)), m_outcome(replayWithSlants(start, m_path, returnRule, m_slants)) {
    m_frames.reserve(lastStep() + 1);
    m_deliveryEnd = start.allDelivered() ? 0 : lastStep();
    Board board = start;
    PathCost cost;
    for (int step = 0; step <= lastStep(); ++step) {
        Frame frame;
        if (step > 0) {
            const Heading before = board.heading;
            frame.event = applyStep(board, m_path[step - 1], returnRule);
            frame.turned = before && before != board.heading;
            cost.addStep(before, *board.heading);
            cost.blasts += frame.event.blast ? 1 : 0;
        }
        for (const Stop& stop : stops)
            frame.scans += !stop.skipped && stop.step == step ? 1 : 0;
        cost.scans += frame.scans;
        frame.car = board.car;
        frame.heading = board.heading;
        frame.cost = cost;
        if (frame.scans > 0)
            m_recognitionEnd = step;
        if (frame.event.exit && board.allDelivered())
            m_deliveryEnd = step;
        if (step % keyInterval == 0)
            m_keyBoards.push_back(board);
        m_frames.push_back(frame);
    }
    m_outcome.cost = cost;
    if (m_outcome.fault == PathFault::NotClear)
        m_illegalEvent = StepEvent{PathFault::NotClear};
    else if (!m_outcome.allStepsLegal())
        m_illegalEvent = applyStep(board, m_path[lastStep()], returnRule);
}

std::optional<SlantedLeg> Frames::slantAt(int step) const {
    const auto leg = std::ranges::lower_bound(m_slants, step, {}, &SlantedLeg::endStep);
    return leg != m_slants.end() && leg->firstStep < step ? std::optional(*leg) : std::nullopt;
}

Board Frames::boardAt(int step) const {
    step = std::clamp(step, 0, lastStep());
    Board board = m_keyBoards[step / keyInterval];
    for (int played = step - step % keyInterval; played < step; ++played)
        applyStep(board, m_path[played], m_returnRule);
    return board;
}

PathPhase Frames::phaseOf(int step) const {
    if (m_recognitionEnd > 0 && step <= m_recognitionEnd)
        return PathPhase::Recognition;
    return step <= m_deliveryEnd ? PathPhase::Delivery : PathPhase::Return;
}

int Frames::stepAtTime(std::int64_t milliseconds, const RobotProfile& robot) const {
    const auto isOver = [&](const Frame& frame) { return frame.cost.milliseconds(robot) <= milliseconds; };
    const auto later = std::partition_point(m_frames.begin(), m_frames.end(), isOver);
    return std::max(0, static_cast<int>(later - m_frames.begin()) - 1);
}

} // namespace sokoscope
