#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/problems.h"
#include "analysis/design/suggestions.h"
#include "tasks/solve_runner.h"

#include <functional>

namespace sokoscope {

/// Which solves a check makes. A grid with faults allows none.
struct CheckOptions {
    std::optional<Request> asLabelled;     ///< Solve the map with the labels that it has.
    std::optional<Request> everyLabelling; ///< Solve this under each labelling.
    bool quickFirst = false; ///< Report what a quick solve finds before making the one asked for.
    bool judgesBombs = true;
};

/// What is known of one state of a map. It fills in from top to bottom.
struct CheckReport {
    Grid grid;
    std::vector<Problem> problems;
    std::optional<Trial> trial; ///< Of `CheckOptions::asLabelled`.
    std::optional<BombsNeeded> bombsNeeded;
    std::optional<std::vector<Trial>> labellings;
    std::vector<BombReport> bombs; ///< Over the labellings, if they were asked for, like the suggestions.
    std::vector<Suggestion> suggestions;

    /// Notes do not count against a map; a labelling without a plan that returns as asked does.
    bool passes() const;
};

/// What has just been added to a report. Labellings and suggestions come one at a time.
enum class CheckStep : std::uint8_t { Errors, Trial, BombsNeeded, Labelling, Bombs, Suggestion };

using CheckProgress = std::function<void(CheckStep, const CheckReport&)>;

/// Blocks until done or cancelled. `progress` is called one call at a time, on any thread.
CheckReport checkMap(const Grid& grid, const CheckOptions& options, const RunnerOptions& runnerOptions,
                     const CheckProgress& progress);

} // namespace sokoscope
