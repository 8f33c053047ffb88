// Giving each box its own exit, for the least total cost.

#pragma once

#include "planner/delivery/search/position.h"

namespace sokoscope::planner {

using CostMatrix = std::array<std::array<int, maxBoxes>, maxBoxes>;
using Assignment = std::array<std::uint8_t, maxBoxes>;

/// The cheapest way to give each of `boxes` its own one of `exits`, which are at least as many.
/// Only those entries of `into` are written.
void assignCheapest(const CostMatrix& costs, SlotMask boxes, SlotMask exits, Assignment& into);

} // namespace sokoscope::planner
