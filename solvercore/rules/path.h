#pragma once

#include "rules/fixed_vector.h"
#include "rules/geometry.h"

#include <string_view>

namespace sokoscope {

/// One letter of a path: `U D L R` drive, `u d l r` push.
struct Step {
    Direction direction = Direction::Up;
    bool pushes = false;

    constexpr char letter() const { return (pushes ? "urdl" : "URDL")[indexOf(direction)]; }

    static constexpr std::optional<Step> of(char letter) {
        const std::size_t found = std::string_view("URDLurdl").find(letter);
        if (found == std::string_view::npos)
            return std::nullopt;
        return Step{static_cast<Direction>(found % 4), found >= 4};
    }
};

inline constexpr int maxPlannedSteps = 2048;

/// A path that the planner made. Paths from elsewhere may be longer, and are passed as string views.
class Path : public FixedVector<char, maxPlannedSteps> {
public:
    constexpr std::string_view view() const { return {begin(), static_cast<std::size_t>(size())}; }

    /// False, and unchanged, if the letters do not fit.
    constexpr bool append(std::string_view letters) {
        if (letters.size() > static_cast<std::size_t>(maxPlannedSteps - size()))
            return false;
        for (const char letter : letters)
            push_back(letter);
        return true;
    }
};

} // namespace sokoscope
