#pragma once

#include "rules/board.h"
#include "rules/cost.h"
#include "rules/leg.h"

namespace sokoscope {

struct ReturnRule {
    std::optional<Cell> home; ///< Empty if no return is asked for.
    bool open = false;        ///< The inner walls vanish after the last delivery.

    bool operator==(const ReturnRule&) const = default;
};

/// The last two are faults of a whole path whose steps are all legal.
enum class PathFault : std::uint8_t {
    Wall,
    BlockedPush,
    BombIntoBorder,
    EmptyPush,
    UnmarkedPush,
    BadCharacter,
    NotClear, ///< Of a slanted leg.
    Incomplete,
    NotHome
};

/// What one step did. After a fault the board is unchanged, and `box` or `bomb` is what stood in the way.
struct StepEvent {
    std::optional<PathFault> fault;
    std::optional<int> box;    ///< The box pushed.
    std::optional<int> bomb;   ///< The bomb pushed.
    std::optional<int> exit;   ///< The exit that took the box.
    std::optional<Cell> blast; ///< The wall that the bomb hit.
    Bitboard wallsRemoved;     ///< By the blast, or by the open return.
};

/// Plays one letter. This is the only authority on legality. Equal labels match, two unread ones included.
StepEvent applyStep(Board& board, char letter, const ReturnRule& returnRule = {});

/// The letter that moves the car that way: a push if something stands there, else a drive.
char letterFor(const Board& board, Direction direction);

/// For each box by number, an exit's number.
using Pairing = std::array<std::optional<std::uint8_t>, maxBoxes>;

struct Replay {
    std::optional<PathFault> fault;
    Board end;     ///< After the last legal step.
    PathCost cost; ///< Of the legal steps; an illegal step is number `cost.steps + 1`.
    int delivered = 0;
    Pairing pairing{};

    bool allStepsLegal() const {
        return !fault || fault == PathFault::Incomplete || fault == PathFault::NotHome;
    }
};

/// With the ends of a planned path's legs, each slanted leg is judged and timed as a whole.
Replay replay(const Board& start, std::string_view path, const ReturnRule& returnRule = {},
              const LegEnds* legEnds = nullptr);

} // namespace sokoscope
