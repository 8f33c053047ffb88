#pragma once

#include "planner/request.h"
#include "planner/result.h"
#include "rules/grid.h"

#include <variant>
#include <vector>

namespace sokoscope {

/// An error makes the map unplayable, a warning is probably a mistake, and a note is worth knowing.
enum class Severity : std::uint8_t { Error, Warning, Note };

enum class RemarkCode : std::uint8_t {
    NoBoxes,
    LabelsMissing,
    LabelsUnbalanced,
    TargetUnreadable,
    BombReachesNoWall,
    BombMustBeFreed,
    SealedFloor,
    NoWayHome,
};

/// A finding that is neither a fault of the grid nor a reason of the planner's.
struct Remark {
    RemarkCode code = RemarkCode::NoBoxes;
    Bitboard cells;
};

struct Problem {
    Severity severity = Severity::Error;
    std::variant<GridFault, Reason, Remark> finding;

    Bitboard cells() const;
};

/// What is wrong with a map as far as can be told without a search, the worst first.
std::vector<Problem> problemsOf(const Grid& grid);

/// Adds what only a solve of the map can tell.
void addSolveProblems(std::vector<Problem>& problems, const Request& request, const Result& result);

int countOf(Severity severity, const std::vector<Problem>& problems);

} // namespace sokoscope
