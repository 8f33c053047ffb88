#pragma once

#include "analysis/design/fairness.h"
#include "features/sets/printing/ink_board.h"
#include "formats/sets/contest_set.h"

#include <QStringList>

namespace sokoscope {

/// One run of a level, as the page of solutions has it.
struct PrintedSolution {
    Grid grid = Grid(); ///< With the labels of this run.
    QString summary;    ///< Its time, or why there is no plan.
    QStringList parts;  ///< Numbered: what the car does, and its waypoints.
    std::vector<InkTrack> tracks;
};

/// `run` is the level's `exampleRun`.
PrintedSolution printedSolution(const Level& level, const std::optional<Trial>& run);

} // namespace sokoscope
