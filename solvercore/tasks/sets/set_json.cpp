#include "tasks/sets/set_json.h"

#include "formats/json/result_json.h"
#include "formats/maps/map_writer.h"
#include "tasks/sets/level_findings.h"
#include "text/design/problem_text.h"

#include <cmath>

namespace sokoscope {

namespace {

QJsonValue spreadJson(const std::optional<SecondsSpread>& seconds) {
    if (!seconds)
        return {};
    const auto rounded = [](double value) { return std::round(1000 * value) / 1000; };
    return QJsonObject{{"least", rounded(seconds->least)},
                       {"mean", rounded(seconds->mean)},
                       {"most", rounded(seconds->most)}};
}

QJsonObject levelJson(const Level& level) {
    return {{"kind", codeOf(level.kind)},
            {"title", level.map.title},
            {"target_seconds", level.targetSeconds > 0 ? QJsonValue(level.targetSeconds) : QJsonValue()},
            {"map", QJsonArray::fromStringList(gridRows(level.map.grid))}};
}

QJsonValue fairJson(const LevelSurvey& survey) {
    if (survey.unsolvable + survey.stranded > 0)
        return false;
    return survey.solved > 0 && survey.solved == survey.labellings() ? QJsonValue(true) : QJsonValue();
}

QJsonObject surveyedLevelJson(const Level& level, const LevelSurvey& survey, const ContestRules& rules) {
    QJsonObject json = levelJson(level);
    json["start"] = survey.board ? QJsonValue(toJson(survey.board->car)) : QJsonValue();
    json["seconds"] = spreadJson(survey.seconds());
    json["sample"] = survey.isSample();
    json["fair"] = fairJson(survey);
    json["labellings"] = QJsonObject{{"count", survey.labellings()},    {"tried", survey.tried()},
                                     {"solved", survey.solved},         {"stranded", survey.stranded},
                                     {"unsolvable", survey.unsolvable}, {"unknown", survey.unknown}};
    json["bombs_needed"] = survey.bombsNeeded ? QJsonObject{{"least", survey.bombsNeeded->atLeast},
                                                            {"most", survey.bombsNeeded->atMost}}
                                              : QJsonValue();
    QJsonArray findings;
    for (const LevelFinding& finding : findingsOf(level, survey, rules))
        findings << QJsonObject{{"severity", codeOf(finding.severity)},
                                {"code", finding.code},
                                {"message", finding.message},
                                {"cells", toJson(finding.cells)}};
    json["problems"] = findings;
    return json;
}

} // namespace

QJsonObject toJson(const ContestSet& set) {
    QJsonArray levels;
    for (const Level& level : set.levels)
        levels << levelJson(level);
    return {{"title", set.title}, {"levels", levels}};
}

QJsonObject toJson(const ContestSet& set, const std::vector<LevelSurvey>& surveys,
                   const ContestRules& rules) {
    QJsonArray levels;
    for (qsizetype place = 0; place < set.levels.size(); ++place)
        levels << surveyedLevelJson(set.levels[place], surveys[place], rules);
    return {{"title", set.title},
            {"levels", levels},
            {"seconds", spreadJson(totalSeconds(surveys))},
            {"sample", std::ranges::any_of(surveys, &LevelSurvey::isSample)}};
}

} // namespace sokoscope
