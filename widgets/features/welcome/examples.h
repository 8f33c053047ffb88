#pragma once

#include "analysis/frames.h"
#include "rules/grid.h"

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace sokoscope {

class Shell;

/// One for each of the program's three jobs.
enum class Example : std::uint8_t { Design, Diagnose, Compare };

inline constexpr std::array allExamples{Example::Design, Example::Diagnose, Example::Compare};

inline constexpr auto exampleBannerId = "example";

struct ExampleFace {
    QString id;
    QString icon;
    QString title;
    QString summary;
    Grid grid = Grid();
    std::optional<Frames> failingPath;
    int boards = 1; ///< How often the map is drawn.
};

ExampleFace faceOf(Example example);

/// Opens its map in a new tab, in the middle of its job. The map stays unedited, so closing it asks nothing.
void startExample(Shell& shell, Example example);

} // namespace sokoscope
