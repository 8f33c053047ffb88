// What the planner answers: a route and a plan, or a reason that names what to look at on the board.

#pragma once

#include "rules/contest.h"
#include "rules/leg.h"
#include "rules/replay.h"

#include <bitset>

namespace sokoscope {

enum class Status : std::uint8_t { Solved, Unsolvable, GaveUp, NeedsRescan };

enum class ReasonCode : std::uint8_t {
    // Proofs, with Status::Unsolvable.
    DeadBox,          ///< The box can be pushed to no exit of its label.
    DeadExit,         ///< No box of its label can be pushed to the exit.
    ExitContention,   ///< The boxes can reach only the exits named, which are fewer.
    FrozenBoxes,      ///< The boxes hold each other still, and no bomb can change that.
    WallOutOfReach,   ///< The box or exit needs one of the walls in `cells` gone, and no bomb can reach them.
    SealedOff,        ///< The car can never get to the box or exit.
    TooFewBombs,      ///< Whichever walls the bombs blast, one of the boxes is left without an exit.
    PinMismatch,      ///< A pin joins different labels, or two pins share an exit.
    SearchExhausted,  ///< Every position that can be reached was tried.
    ConstraintsUnmet, ///< Of the request's constraints, not of the map. It may name the boxes at fault.
    // With Status::GaveUp.
    BudgetSpent,
    Cancelled,
    WorkspaceFull,
    TargetsUnreachable, ///< Recognition cannot read the targets named.
    RecognitionSpoiled, ///< The route left a board with no plan, and the start map is not proved to have
                        ///< none.
    // With Status::NeedsRescan; the targets named are to be read again.
    TooManyUnread,
    LabelsUnbalanced,
};

/// A set of boxes or of exits, by number.
using NumberSet = std::bitset<maxBoxes>;

/// A code with its arguments. The planner never puts it into words.
struct Reason {
    ReasonCode code = ReasonCode::BudgetSpent;
    Bitboard cells; ///< What to look at on the board, the cells of `boxes` and `exits` included.
    NumberSet boxes;
    NumberSet exits;

    /// Whether the car cannot get to the targets that it names.
    bool namesUnreachableTargets() const {
        return code == ReasonCode::TargetsUnreachable || code == ReasonCode::SealedOff;
    }
};

struct Stop {
    TargetKind kind = TargetKind::Box;
    int number = 0;
    int step = 0; ///< The route's steps driven when the target is read.
    Direction direction = Direction::Up;
    bool skipped = false;
};

struct Recognition {
    Path path;
    FixedVector<Stop, 2 * maxBoxes> stops; ///< One for each target: in the order read, then the skipped.
    Board end;                             ///< With the car's heading, and every box under its own number.
    PathCost cost;
    LegEnds legEnds;
};

struct Plan {
    Path path;
    PathCost cost; ///< From the heading that it starts with, so the turn at the joint counts here.
    Pairing pairing{};
    bool returned = false; ///< False too if no return was asked for.
    bool optimal = false;  ///< Proved best under the request's ranking.
    int lowerBound = 0;    ///< No plan from the same start has fewer turns.
    LegEnds legEnds;
};

struct Result {
    Status status = Status::GaveUp;
    std::optional<Reason> reason; ///< Whenever there is no plan.
    std::optional<Recognition> recognition;
    std::optional<Plan> plan;
    std::uint64_t work = 0;

    /// Of the whole drive.
    PathCost cost() const {
        return (recognition ? recognition->cost : PathCost{}) + (plan ? plan->cost : PathCost{});
    }
};

/// The best drive where not every box can be delivered.
struct PartialPlan {
    std::optional<Recognition> recognition; ///< It may leave more targets unread than the skip rule allows.
    Plan plan;
    NumberSet givenUp;
    int delivered = 0; ///< Of all the board's boxes, those that were gone at its start too.

    PathCost cost() const { return (recognition ? recognition->cost : PathCost{}) + plan.cost; }

    int boxesLeft() const { return static_cast<int>(givenUp.count()); }

    bool counts() const { return levelCounts(delivered, delivered + boxesLeft()); }
};

/// One assignment of boxes to exits, with its best plan or its reason for having none.
struct Candidate {
    Pairing pairing{};
    Status status = Status::GaveUp;
    std::optional<Reason> reason;
    std::optional<Plan> plan;
};

/// Whether every box can still be delivered: Solved, Unsolvable, or else not known.
struct Solvability {
    Status status = Status::GaveUp;
    std::optional<Reason> reason;
    std::uint64_t work = 0; ///< That `decideSolvable` took.
};

} // namespace sokoscope
