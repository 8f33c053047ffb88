#pragma once

#include "planner/result.h"
#include "rules/leg.h"

#include <span>
#include <string>
#include <vector>

namespace sokoscope {

/// What is known after some steps of a path. Frame 0 is the start, and has no event.
struct Frame {
    Cell car;
    Heading heading;
    bool turned = false;            ///< This step changed direction.
    int scans = 0;                  ///< The targets read here.
    Direction facing = firstFacing; ///< Of a mecanum car's body, after those reads.
    StepEvent event;
    PathCost cost; ///< Running, this step and its scans included.

    bool pushed() const { return event.box || event.bomb; }
};

/// The phases of a whole path, in order.
enum class PathPhase : std::uint8_t { Recognition, Delivery, Return };

/// A path played once by the plain rules, so that any step of it can be shown at once.
/// Steps count from 1; step `n` plays letter `n - 1` and leads to frame `n`.
class Frames {
public:
    /// `stops` are those of the recognition route that the path begins with, if it does.
    /// `legs` are those that are known, in order; a mecanum car stops before and after each. A slanted one is
    /// judged and timed as a whole, in place of the steps that stand for it.
    Frames(const Board& start, std::string path, const ReturnRule& returnRule = {},
           std::span<const Stop> stops = {}, std::vector<Leg> legs = {});

    const Board& start() const { return m_keyBoards.front(); }

    const Board& end() const { return m_outcome.end; }

    /// Whole, with any letters from the illegal step on.
    const std::string& path() const { return m_path; }

    const ReturnRule& returnRule() const { return m_returnRule; }

    const std::vector<Stop>& stops() const { return m_stops; }

    /// In order, with any from the illegal step on.
    const std::vector<Leg>& legs() const { return m_legs; }

    /// The slanted leg that the step is part of, if any.
    std::optional<Leg> slantAt(int step) const;

    /// Whether a mecanum car is at rest just before that legal step.
    bool beginsLeg(int step) const { return at(step).cost.legs > at(step - 1).cost.legs; }

    /// The number of legal steps, which is the last frame.
    int lastStep() const { return m_outcome.cost.steps; }

    /// From 0 to `lastStep()`.
    const Frame& at(int step) const { return m_frames[step]; }

    /// The board after `step` steps, clamped to the legal ones. It takes the same time for any step.
    Board boardAt(int step) const;

    /// The fault, if any, the deliveries, and the cost with its scans.
    const Replay& outcome() const { return m_outcome; }

    /// Those that are not delivered after the last legal step.
    NumberSet boxesLeft() const;

    /// What went wrong at step `lastStep() + 1`, if the path has an illegal step.
    const std::optional<StepEvent>& illegalEvent() const { return m_illegalEvent; }

    /// The step of the last read; 0 without recognition.
    int recognitionEnd() const { return m_recognitionEnd; }

    /// The step of the last delivery; `lastStep()` if boxes are left.
    int deliveryEnd() const { return m_deliveryEnd; }

    PathPhase phaseOf(int step) const;

private:
    static constexpr int keyInterval = 32;

    std::string m_path;
    ReturnRule m_returnRule;
    std::vector<Stop> m_stops;
    std::vector<Leg> m_legs;
    std::vector<Frame> m_frames;
    std::vector<Board> m_keyBoards; ///< One for every `keyInterval` steps.
    Replay m_outcome;
    std::optional<StepEvent> m_illegalEvent;
    int m_recognitionEnd = 0;
    int m_deliveryEnd = 0;
};

} // namespace sokoscope
