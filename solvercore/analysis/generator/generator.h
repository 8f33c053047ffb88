#pragma once

#include "analysis/design/labellings.h"
#include "planner/host.h"
#include "rules/grid.h"

#include <limits>

namespace sokoscope {

enum class LayoutStyle : std::uint8_t { Mixed, Rooms, Corridors, Islands };

/// Both ends included.
struct TurnRange {
    int min = 0;
    int max = std::numeric_limits<int>::max();

    bool operator==(const TurnRange&) const = default;
};

struct GeneratorOptions {
    int boxes = 3; ///< Those that are drawn already count, here and in `bombs`.
    int bombs = 0;
    bool needBombs = false;         ///< Proved unsolvable with the bombs taken away.
    TurnRange turns;                ///< Of the best plan found with any box to any exit, back to the start.
    bool fair = false;              ///< Solvable under every labelling; past 720, under a sample of them.
    int fairSample = maxLabellings; ///< Fewer are quicker, for a caller that checks the rest itself.
    bool labelled = false;          ///< Deal labels. A drawing that has some gets the rest in any case.
    LayoutStyle style = LayoutStyle::Mixed;
    std::uint64_t seed = 1;
    Grid drawn = Grid();   ///< Its size, and all that is on it, are kept.
    bool addWalls = true;  ///< False to add objects alone.
    int workPercent = 100; ///< Of the usual work, before it gives up.
};

/// Why no map can meet the options.
enum class GeneratorRefusal : std::uint8_t {
    BoxesOutOfRange,
    BombsOutOfRange,
    NoBombsToNeed,
    EmptyTurnRange,
    DrawingHasHole,
    DrawingHasSeveralCars,
    DrawingHasMoreTargets,
    DrawingHasMoreBombs,
    DrawingHasNoRoom,
};

std::optional<GeneratorRefusal> refusalOf(const GeneratorOptions& options);

struct GeneratedMap {
    Grid grid;
    PathCost cost; ///< Of the plan that `GeneratorOptions::turns` speaks of.
};

/// Map number `index` of the seed's series: the same on every machine, whatever else is generated, so calls
/// may run side by side. Empty if refused, stopped, or not found in about ten seconds' work.
std::optional<GeneratedMap> generateMap(const GeneratorOptions& options, int index,
                                        StopSignal* stop = nullptr);

} // namespace sokoscope
