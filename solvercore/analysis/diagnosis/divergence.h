#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace sokoscope {

/// The first step, counted from 1, that two paths from one start do not share. Empty if they are the same.
inline std::optional<int> firstDivergence(std::string_view a, std::string_view b) {
    if (a == b)
        return std::nullopt;
    return static_cast<int>(std::ranges::mismatch(a, b).in1 - a.begin()) + 1;
}

} // namespace sokoscope
