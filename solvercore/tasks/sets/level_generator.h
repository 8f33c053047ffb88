#pragma once

#include "tasks/sets/level_survey.h"

namespace sokoscope {

/// What one level is to be.
struct LevelOrder {
    int place = 0; ///< In the set, from 0. Each place has a series of maps of its own.
    LevelKind kind = LevelKind::Any;
    int seconds = 40; ///< The mean over its labellings.
    int boxes = 4;
    int bombs = 1; ///< Only for LevelKind::Bombs, which cannot be solved without them.
};

struct GeneratedLevel {
    Level level;
    LevelSurvey survey; ///< Whole. See `meetsTarget`.
};

struct GenerationProgress {
    int order = 0;  ///< Which of the orders is being worked on.
    int drafts = 0; ///< Tried for it so far.
    std::optional<double> closestSeconds;
    int checked = 0; ///< While a draft is solved under every labelling: how many are done, and of how many.
    int toCheck = 0;
};

/// A fair level for each order: one that meets its target, or else the closest that was found, or else none.
/// The same orders, seed and options give the same levels on every machine. It blocks, and gives nothing if
/// it is cancelled. `progress` is called one call at a time, on any thread.
std::vector<std::optional<GeneratedLevel>>
generateLevels(const std::vector<LevelOrder>& orders, std::uint64_t seed, const SolveOptions& options,
               const std::atomic<bool>* cancelled,
               const std::function<void(const GenerationProgress&)>& progress);

QString describe(const GenerationProgress& progress, const std::vector<LevelOrder>& orders);

/// A sentence for each level that missed its target or was not found, with what to change.
QStringList missesOf(const std::vector<LevelOrder>& orders,
                     const std::vector<std::optional<GeneratedLevel>>& levels);

} // namespace sokoscope
