#include "tasks/sets/level_survey.h"

#include "tasks/in_order.h"

#include <cmath>

namespace sokoscope {

namespace {

struct SurveyedLabelling {
    Trial trial;
    BombsNeeded bombs;
};

std::vector<Board> labellingsToSurvey(const LevelSurvey& survey) {
    if (!survey.labelled)
        return {*survey.board};
    std::vector<Board> labellings = labellingsOf(*survey.board);
    Random(0).shuffle(labellings);
    return labellings;
}

void addToSurvey(LevelSurvey& survey, const SurveyedLabelling& labelling) {
    const auto& [trial, bombs] = labelling;
    if (!trial.result.plan || isStranded(trial)) {
        const bool proved = trial.result.status == Status::Unsolvable;
        if (!survey.failure || (proved && survey.unsolvable == 0))
            survey.failure = trial;
        ++(proved ? survey.unsolvable : trial.result.plan ? survey.stranded : survey.unknown);
        return;
    }
    const std::int64_t ms = trial.result.cost().milliseconds(trial.request.ranking.robot);
    survey.leastMs = survey.solved == 0 ? ms : std::min(survey.leastMs, ms);
    survey.mostMs = std::max(survey.mostMs, ms);
    survey.totalMs += ms;
    ++survey.solved;
    const BombsNeeded before = survey.bombsNeeded.value_or(bombs);
    survey.bombsNeeded = {std::min(before.atLeast, bombs.atLeast), std::max(before.atMost, bombs.atMost)};
}

} // namespace

LevelSurvey::LevelSurvey(const Level& level)
    : board(playedBoard(level)), labelled(level.kind != LevelKind::Any) {}

int LevelSurvey::labellings() const {
    if (!board)
        return 0;
    return labelled ? labellingCount(board->boxes.size()) : 1;
}

std::optional<SecondsSpread> LevelSurvey::seconds() const {
    if (solved == 0)
        return std::nullopt;
    return SecondsSpread{double(leastMs) / 1000, double(totalMs) / solved / 1000, double(mostMs) / 1000};
}

void continueSurvey(LevelSurvey& survey, int limit, const SolveOptions& options,
                    const std::atomic<bool>* cancelled, const SurveyProgress& progress) {
    const int first = survey.tried();
    const int count = std::min(limit, survey.planned()) - first;
    if (count <= 0)
        return;
    const std::vector<Board> labellings = labellingsToSurvey(survey);
    runInOrder(
        count, options.runnerOptions(cancelled), options.effort,
        [&](int index, SolveRunner& runner) {
            SurveyedLabelling labelling{solveAsPlayed(labellings[first + index], options, runner)};
            if (labelling.trial.result.plan)
                labelling.bombs = bombsNeeded(labelling.trial, runner.host(Effort::Quick));
            return labelling;
        },
        [&](int, const SurveyedLabelling& labelling) {
            addToSurvey(survey, labelling);
            return !progress || progress(survey);
        });
}

void continueSurveys(std::vector<LevelSurvey>& surveys, int limit, const SolveOptions& options,
                     const std::atomic<bool>* cancelled,
                     const std::function<void(const LevelSurvey&)>& progress) {
    constexpr int firstSample = 24;
    for (const int upTo : {std::min(firstSample, limit), limit})
        for (LevelSurvey& survey : surveys)
            continueSurvey(survey, upTo, options, cancelled, [&progress](const LevelSurvey& soFar) {
                progress(soFar);
                return true;
            });
}

std::optional<SecondsSpread> totalSeconds(const std::vector<LevelSurvey>& surveys) {
    SecondsSpread total;
    for (const LevelSurvey& survey : surveys) {
        const std::optional<SecondsSpread> seconds = survey.seconds();
        if (!seconds)
            return std::nullopt;
        total = {total.least + seconds->least, total.mean + seconds->mean, total.most + seconds->most};
    }
    return surveys.empty() ? std::nullopt : std::optional(total);
}

double toleranceOf(int targetSeconds) {
    return std::max(1.0, targetSeconds / 20.0);
}

bool meetsTarget(const LevelSurvey& survey, int targetSeconds) {
    const std::optional<SecondsSpread> seconds = survey.seconds();
    return seconds && std::abs(seconds->mean - targetSeconds) <= toleranceOf(targetSeconds);
}

} // namespace sokoscope
