#pragma once

#include "formats/input_limits.h"
#include "rules/fixed_vector.h"

#include <optional>
#include <string_view>

namespace sokoscope {

using Numbers = FixedVector<double, maxTrackFields>;

/// A line such as `pose:120,3.5,-0.2`.
struct NumberLine {
    std::string_view name; ///< Empty if it has none.
    Numbers numbers;
};

/// Empty for any other line. A serial terminal's time stamp may come first. The numbers may stand between
/// commas, spaces, tabs or semicolons, and may have names, as in `x=3.5`. A word between commas, after the
/// first two numbers, is a number that is NaN.
std::optional<NumberLine> readNumberLine(std::string_view line);

} // namespace sokoscope
