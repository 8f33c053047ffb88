// The planning phase, as the rest of the planner sees it. Labels must balance; a box and an exit that are
// both unread go together and keep off all others. Budgets count from the monitor's present work.

#pragma once

#include "planner/common/arena.h"
#include "planner/common/monitor.h"

namespace sokoscope::planner {

/// Ignores the request's scan options. It fills in all of `result` but its recognition.
void planDelivery(const Request& request, Arena arena, Monitor& monitor, Result& result);

/// The first named deadlock rule that proves the position lost. It does not search.
std::optional<Reason> findLossByRule(const Board& board, const Pairing& pins);

/// Whether any plan delivers every box, if that can be decided in `work`.
Solvability decideSolvableWithin(const Board& board, std::uint64_t work, Arena arena, Monitor& monitor,
                                 const Constraints& constraints = {});

/// The most work that a budget allows on this board.
std::uint64_t totalWorkOf(const Budget& budget, const Board& board);

/// The cost of what one pass of the beam finds. The observer hears of no plan.
std::optional<PathCost> roughPlanCost(const Board& board, const ReturnRule& returnRule,
                                      const Ranking& ranking, Arena arena, Monitor& monitor, int width = 1,
                                      const Constraints& constraints = {});

} // namespace sokoscope::planner
