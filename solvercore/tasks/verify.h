#pragma once

#include "analysis/diagnosis/diagnosis.h"
#include "tasks/solve_options.h"

namespace sokoscope {

// The frames' start must have had its labels recovered. Both functions block until done or cancelled.

/// What is known of a path, and what is asked about it.
struct VerifyOptions {
    std::optional<PathStyle> trialStyle = PathStyle::LowerPush; ///< See `trialStyleFor`.
    bool scans = false; ///< It is, or begins with, a recognition route.
    bool findsWaste = true;
    bool lostStepOnly = false; ///< Leave out the causes, the labellings and the waste.
};

/// `progress` gets the findings so far before each of the slow parts, and while the labellings are checked.
Diagnosis verifyPath(const Frames& frames, const VerifyOptions& asked, const SolveOptions& options,
                     const std::atomic<bool>* cancelled,
                     const std::function<void(const Diagnosis&)>& progress = {});

struct Repair {
    /// The longest prefix that can still win, finished under the options' objective.
    std::optional<Completion> whole;

    /// Under contest rules, if the path has lost a box: all its legal steps, and then the best score.
    std::optional<Completion> bestScore;
};

/// `known` is the winnability that `verifyPath` found, if that has been called.
Repair repairPath(const Frames& frames, const SolveOptions& options, const std::atomic<bool>* cancelled,
                  const std::optional<Winnability>& known = {});

} // namespace sokoscope
