#pragma once

#include "rules/grid.h"

#include <functional>

namespace sokoscope {

enum class ShrinkAnswer : std::uint8_t { StillFails, Passes, Stop };

using ShrinkJudge = std::function<ShrinkAnswer(const Grid&)>;

/// Takes away boxes with their exits, bombs and inner walls for as long as the test still fails, the largest
/// cuts first. It returns the last grid that failed; unless stopped, no one more thing can go from that.
/// A box always stays. So does the size, since many solvers know only the competition's.
Grid shrink(const Grid& failing, const ShrinkJudge& test);

} // namespace sokoscope
