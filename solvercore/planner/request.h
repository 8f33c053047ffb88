// What the planner is asked: the board, the goal and the budget.

#pragma once

#include "planner/constraints.h"
#include "planner/result.h"

namespace sokoscope {

/// Budgets are counted in work done, so the same request has the same answer on every machine.
enum class Effort : std::uint8_t { Quick, Normal, Deep };

enum class SkipRule : std::uint8_t { None, One, Pair };

struct ScanOptions {
    SkipRule skip = SkipRule::One;
    int cameraRange = 1;
    Bitboard noReadFrom;       ///< Cells from which nothing may be read: the start zone, under contest rules.
    NumberSet boxesLeftUnread; ///< Targets that the route need not read, whatever the skip rule.
    NumberSet exitsLeftUnread;

    bool operator==(const ScanOptions&) const = default;
};

struct Budget {
    Effort effort = Effort::Normal;

    /// If not 0, the most work to do, in place of the effort's own limit. A unit is about 10 ns of a desktop
    /// core.
    std::uint64_t work = 0;

    /// Go on past the effort's limit, until the plan is proved or the host says stop.
    bool untilStopped = false;

    bool operator==(const Budget&) const = default;
};

struct Request {
    Board board; ///< A start map or any mid-plan position, with its heading.
    ReturnRule returnRule;
    std::optional<ScanOptions> scan; ///< Empty if the labels are known from the start.
    Ranking ranking;
    Pairing pins{}; ///< A pinned box must go to that exit.
    Budget budget;
    Constraints constraints;

    /// What is proved for it then need not hold of the map.
    bool isNarrowed() const { return pins != Pairing{} || constraints.any(); }

    bool operator==(const Request&) const = default;
};

} // namespace sokoscope
