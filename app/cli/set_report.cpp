#include "cli/set_report.h"

#include "cli/arguments.h"
#include "tasks/sets/level_findings.h"
#include "tasks/sets/set_text.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"

namespace sokoscope::cli {

namespace {

QStringList levelLines(const Level& level, const LevelSurvey& survey, const ContestRules& rules) {
    QStringList about{nameOf(level.kind), piecesText(level)};
    if (survey.bombsNeeded && level.map.grid.cellsWith(Tile::Bomb).any())
        about << describe(*survey.bombsNeeded);
    QStringList lines{about.join(" · ")};
    if (const std::optional<SecondsSpread> seconds = survey.seconds()) {
        QStringList time{spreadText(*seconds), coverageText(survey)};
        if (level.targetSeconds > 0)
            time << Text::tr("target %1 s").arg(level.targetSeconds);
        time.removeAll({});
        lines << time.join(" · ");
    }
    lines << fairnessText(survey);
    for (const LevelFinding& finding : findingsOf(level, survey, rules))
        lines << Text::tr("%1: %2").arg(nameOf(finding.severity), finding.message);
    return lines;
}

} // namespace

QString setReport(const ContestSet& set, const std::vector<LevelSurvey>& surveys,
                  const SolveOptions& options) {
    QStringList lines{set.title.simplified()};
    for (int place = 0; place < set.levels.size(); ++place) {
        lines << levelName(set.levels[place], place);
        for (const QString& line : levelLines(set.levels[place], surveys[place], options.rules))
            lines << "  " + line;
    }
    lines << totalText(surveys) << timingText(options) << orderNote(set);
    lines.removeAll({});
    return lines.join('\n');
}

} // namespace sokoscope::cli
