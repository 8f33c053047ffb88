#include "analysis/frames.h"

#include "rules/cost_meter.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// The plain replay, ended before the first slanted leg that is not clear.
Replay replayWithLegs(const Board& start, std::string_view path, const ReturnRule& returnRule,
                      const std::vector<Leg>& legs) {
    Board board = start;
    int played = 0;
    for (const Leg& leg : legs) {
        if (!leg.isSlanted())
            continue;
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
               std::span<const Stop> stops, std::vector<Leg> legs)
    : m_path(std::move(path)), m_returnRule(returnRule), m_stops(stops.begin(), stops.end()),
      m_legs(std::move(legs)), m_outcome(replayWithLegs(start, m_path, returnRule, m_legs)) {
    m_frames.reserve(lastStep() + 1);
    m_deliveryEnd = start.allDelivered() ? 0 : lastStep();
    Board board = start;
    CostMeter meter;
    auto nextLeg = m_legs.begin();
    for (int step = 0; step <= lastStep(); ++step) {
        Frame frame;
        if (step > 0) {
            if (nextLeg != m_legs.end() && nextLeg->firstStep == step - 1)
                meter.beginLeg(*nextLeg++);
            const Heading before = board.heading;
            frame.event = applyStep(board, m_path[step - 1], returnRule);
            frame.turned = before && before != board.heading;
            meter.addStep(before, *board.heading, frame.event.blast.has_value());
        }
        for (const Stop& stop : stops) {
            if (stop.skipped || stop.step != step)
                continue;
            ++frame.scans;
            meter.addRead(stop.direction);
        }
        frame.facing = meter.facing();
        frame.car = board.car;
        frame.heading = board.heading;
        frame.cost = meter.cost();
        if (frame.scans > 0)
            m_recognitionEnd = step;
        if (frame.event.exit && board.allDelivered())
            m_deliveryEnd = step;
        if (step % keyInterval == 0)
            m_keyBoards.push_back(board);
        m_frames.push_back(frame);
    }
    m_outcome.cost = meter.cost();
    if (m_outcome.fault == PathFault::NotClear)
        m_illegalEvent = StepEvent{PathFault::NotClear};
    else if (!m_outcome.allStepsLegal())
        m_illegalEvent = applyStep(board, m_path[lastStep()], returnRule);
}

std::optional<Leg> Frames::slantAt(int step) const {
    const auto leg = std::ranges::lower_bound(m_legs, step, {}, &Leg::endStep);
    return leg != m_legs.end() && leg->firstStep < step && leg->isSlanted() ? std::optional(*leg)
                                                                            : std::nullopt;
}

Board Frames::boardAt(int step) const {
    step = std::clamp(step, 0, lastStep());
    Board board = m_keyBoards[step / keyInterval];
    for (int played = step - step % keyInterval; played < step; ++played)
        applyStep(board, m_path[played], m_returnRule);
    return board;
}

NumberSet Frames::boxesLeft() const {
    NumberSet left;
    for (int box = 0; box < end().boxes.size(); ++box)
        left[box] = end().boxes[box].present;
    return left;
}

PathPhase Frames::phaseOf(int step) const {
    if (m_recognitionEnd > 0 && step <= m_recognitionEnd)
        return PathPhase::Recognition;
    return step <= m_deliveryEnd ? PathPhase::Delivery : PathPhase::Return;
}

} // namespace sokoscope
