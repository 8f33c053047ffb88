#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/labellings.h"
#include "tasks/sets/played_level.h"

#include <functional>

namespace sokoscope {

struct SecondsSpread {
    double least = 0;
    double mean = 0;
    double most = 0;
};

/// A level solved under one labelling after another. Their order is shuffled once and for all, so a survey
/// that has not ended is a fair sample, and can be taken up again.
struct LevelSurvey {
    LevelSurvey() = default;
    explicit LevelSurvey(const Level& level);

    /// Whether the figures hold for the other's level too.
    bool isOfSameGame(const LevelSurvey& other) const {
        return board == other.board && labelled == other.labelled;
    }

    /// How many the level has: 1 for any exit, and 0 if it cannot be played.
    int labellings() const;

    /// How many a whole survey tries.
    int planned() const { return std::min(labellings(), maxLabellings); }

    int tried() const { return solved + stranded + unsolvable + unknown; }

    bool isSample() const { return tried() < labellings(); }

    /// Of the solved labellings. Empty if there is none.
    std::optional<SecondsSpread> seconds() const;

    std::optional<Board> board; ///< See `playedBoard`.
    bool labelled = false;

    int solved = 0;
    int stranded = 0; ///< The boxes are delivered, but the car does not get home.
    int unsolvable = 0;
    int unknown = 0;
    std::int64_t leastMs = 0;
    std::int64_t mostMs = 0;
    std::int64_t totalMs = 0;
    std::optional<BombsNeeded> bombsNeeded; ///< From the least to the most that a solved labelling needs.
    std::optional<Trial> failure; ///< A labelling that is not solved: a proved one, if there is one.
};

/// Called after each labelling, one call at a time, on any thread. It returns whether to go on.
using SurveyProgress = std::function<bool(const LevelSurvey&)>;

/// Blocks until `limit` labellings have been tried in all, or it is cancelled. `options` are `optionsForSet`.
void continueSurvey(LevelSurvey& survey, int limit, const SolveOptions& options,
                    const std::atomic<bool>* cancelled, const SurveyProgress& progress = {});

/// Takes each survey to `limit`. All get a small sample first, so that each has figures soon.
void continueSurveys(std::vector<LevelSurvey>& surveys, int limit, const SolveOptions& options,
                     const std::atomic<bool>* cancelled,
                     const std::function<void(const LevelSurvey&)>& progress);

/// The levels one after another. Empty unless each has seconds.
std::optional<SecondsSpread> totalSeconds(const std::vector<LevelSurvey>& surveys);

/// How far a level's mean may be from its target: a twentieth, and at least a second.
double toleranceOf(int targetSeconds);

bool meetsTarget(const LevelSurvey& survey, int targetSeconds);

} // namespace sokoscope
