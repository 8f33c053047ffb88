#pragma once

#include "analysis/diagnosis/causes.h"
#include "analysis/diagnosis/reads.h"
#include "analysis/diagnosis/spoiled.h"
#include "analysis/diagnosis/waste.h"

#include <functional>

namespace sokoscope {

/// For `CauseOptions::style`, of a path that was read in that style. A style that was only guessed from how
/// a failing path fits is no guide to how its variants fit.
constexpr std::optional<PathStyle> trialStyleFor(PathStyle read, bool guessed) {
    if (read == PathStyle::Plain)
        return read;
    return guessed ? std::nullopt : std::optional(PathStyle::LowerPush);
}

struct DiagnosisOptions {
    std::optional<PathStyle> trialStyle = PathStyle::LowerPush; ///< See `trialStyleFor`.
    std::optional<ScanOptions> scan; ///< It is, or begins with, a recognition route.
    bool findsWaste = true;
    Budget budget;
    RobotProfile robot;
};

/// All that can be said of a path beyond its frames.
struct Diagnosis {
    std::optional<Reason> rescan; ///< The labels cannot be recovered, so nothing is said about winning.
    Winnability winnability;
    std::vector<Cause> causes;
    std::optional<Reads> reads;
    std::optional<LabellingAudit> labellings;
    std::optional<WasteReport> waste; ///< For a path that delivers everything.
};

/// The frames' start must have had its labels recovered. `progress` gets the findings so far before each
/// of the slow parts, and while the labellings are checked.
Diagnosis diagnose(const Frames& frames, const DiagnosisOptions& options, const Host& host,
                   const std::function<void(const Diagnosis&)>& progress = {});

} // namespace sokoscope
