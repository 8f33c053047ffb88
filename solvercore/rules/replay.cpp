#include "rules/replay.h"

#include "rules/cost_meter.h"

namespace sokoscope {

namespace {

bool isOccupied(const Board& board, Cell cell) {
    return board.boxAt(cell) || board.bombAt(cell);
}

std::optional<PathFault> faultOf(const Board& board, Step step) {
    const Cell next = board.car + step.direction;
    if (board.walls.has(next))
        return PathFault::Wall;
    if (!isOccupied(board, next))
        return step.pushes ? std::optional(PathFault::EmptyPush) : std::nullopt;
    if (!step.pushes)
        return PathFault::UnmarkedPush;
    const Cell beyond = next + step.direction;
    if (isOccupied(board, beyond) || (board.boxAt(next) && board.walls.has(beyond)))
        return PathFault::BlockedPush;
    if (!board.interior().has(beyond))
        return PathFault::BombIntoBorder;
    return std::nullopt;
}

void pushBox(Board& board, Target& box, Cell to, const ReturnRule& returnRule, StepEvent& event) {
    box.cell = to;
    const std::optional<int> exit = board.exitAt(to);
    if (!exit || board.exits[*exit].label != box.label)
        return;
    box.present = board.exits[*exit].present = false;
    event.exit = exit;
    if (returnRule.open && board.allDelivered())
        event.wallsRemoved = board.walls & board.interior();
}

void pushBomb(const Board& board, Bomb& bomb, Cell to, StepEvent& event) {
    bomb.cell = to;
    if (!board.walls.has(to))
        return;
    bomb.present = false;
    event.blast = to;
    event.wallsRemoved = board.walls & clearedByBlast(to, board.interior());
}

} // namespace

StepEvent applyStep(Board& board, char letter, const ReturnRule& returnRule) {
    const std::optional<Step> step = Step::of(letter);
    if (!step)
        return {.fault = PathFault::BadCharacter};
    const Cell next = board.car + step->direction;
    StepEvent event{.fault = faultOf(board, *step), .box = board.boxAt(next), .bomb = board.bombAt(next)};
    if (event.fault)
        return event;
    if (event.box)
        pushBox(board, board.boxes[*event.box], next + step->direction, returnRule, event);
    if (event.bomb)
        pushBomb(board, board.bombs[*event.bomb], next + step->direction, event);
    board.walls -= event.wallsRemoved;
    board.car = next;
    board.heading = step->direction;
    return event;
}

char letterFor(const Board& board, Direction direction) {
    return Step{direction, isOccupied(board, board.car + direction)}.letter();
}

Replay replay(const Board& start, std::string_view path, const ReturnRule& returnRule,
              const LegEnds* legEnds) {
    Replay result{.end = start};
    CostMeter meter;
    for (const char letter : path) {
        if (legEnds && (*legEnds)[result.cost.steps]) {
            const Leg leg = legFrom(result.end.car, result.cost.steps, path, *legEnds);
            if (leg.isSlanted() && obstaclesOnLeg(result.end, leg.to).any()) {
                result.fault = PathFault::NotClear;
                return result;
            }
            meter.beginLeg(leg);
        }
        const Heading before = result.end.heading;
        const StepEvent event = applyStep(result.end, letter, returnRule);
        if (event.fault) {
            result.fault = event.fault;
            return result;
        }
        meter.addStep(before, *result.end.heading, event.blast.has_value());
        result.cost = meter.cost();
        if (event.exit) {
            result.pairing[*event.box] = static_cast<std::uint8_t>(*event.exit);
            ++result.delivered;
        }
    }
    if (!result.end.allDelivered())
        result.fault = PathFault::Incomplete;
    else if (returnRule.home && result.end.car != *returnRule.home)
        result.fault = PathFault::NotHome;
    return result;
}

} // namespace sokoscope
