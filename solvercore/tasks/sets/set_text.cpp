#include "tasks/sets/set_text.h"

#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct SetText {
    Q_DECLARE_TR_FUNCTIONS(SetText)
};

} // namespace

QString levelName(const Level& level, int place) {
    const QString number = QString::number(place + 1);
    return level.map.title.isEmpty() ? SetText::tr("Level %1").arg(number)
                                     : SetText::tr("Level %1: %2").arg(number, level.map.title.simplified());
}

QString piecesText(const Level& level) {
    const int boxes = level.map.grid.cellsWith(Tile::Box).count();
    const int bombs = level.map.grid.cellsWith(Tile::Bomb).count();
    QString text = boxes == 1 ? SetText::tr("1 box") : SetText::tr("%1 boxes").arg(boxes);
    if (bombs == 0)
        return text;
    return bombs == 1 ? SetText::tr("%1, 1 bomb").arg(text)
                      : SetText::tr("%1, %2 bombs").arg(text).arg(bombs);
}

QString spreadText(const SecondsSpread& seconds) {
    if (seconds.least == seconds.most)
        return secondsText(seconds.mean);
    return SetText::tr("least %1, mean %2, most %3")
        .arg(secondsText(seconds.least), secondsText(seconds.mean), secondsText(seconds.most));
}

QString coverageText(const LevelSurvey& survey) {
    if (survey.labellings() <= 1 || survey.solved == 0)
        return {};
    if (survey.isSample())
        return SetText::tr("a sample: %1 of %L2 labellings").arg(survey.solved).arg(survey.labellings());
    return survey.solved < survey.tried()
               ? SetText::tr("over the solved labellings: %1 of %2").arg(survey.solved).arg(survey.tried())
               : SetText::tr("over all %1 labellings").arg(survey.tried());
}

QString fairnessText(const LevelSurvey& survey) {
    if (!survey.board)
        return SetText::tr("It cannot be played as it stands.");
    if (survey.tried() == 0)
        return SetText::tr("Not checked yet.");
    if (survey.labellings() == 1)
        return survey.solved > 0    ? SetText::tr("It can be solved.")
               : survey.unknown > 0 ? SetText::tr("Not known: no plan was found.")
                                    : SetText::tr("It cannot be solved.");
    if (const int lost = survey.unsolvable + survey.stranded; lost > 0)
        return SetText::tr("Not fair: %1 of the %2 labellings tried cannot be solved.")
            .arg(lost)
            .arg(survey.tried());
    if (survey.unknown > 0)
        return SetText::tr("Not known: no plan was found for %1 of the %2 labellings tried.")
            .arg(survey.unknown)
            .arg(survey.tried());
    return survey.isSample() ? SetText::tr("Fair so far: every labelling tried can be solved.")
                             : SetText::tr("Fair: every labelling can be solved.");
}

QString targetMissText(const LevelSurvey& survey, int targetSeconds) {
    return SetText::tr("It takes %1, which misses the target of %2 s.")
        .arg(secondsText(survey.seconds().value_or(SecondsSpread{}).mean))
        .arg(targetSeconds);
}

QString totalText(const std::vector<LevelSurvey>& surveys) {
    const std::optional<SecondsSpread> total = totalSeconds(surveys);
    if (!total)
        return SetText::tr("There is no total until every level has a plan.");
    return (std::ranges::any_of(surveys, &LevelSurvey::isSample) ? SetText::tr("Total, from a sample: %1.")
                                                                 : SetText::tr("Total: %1."))
        .arg(spreadText(*total));
}

QString timingText(const SolveOptions& options) {
    const RobotProfile& robot = options.ranking.robot;
    return (robot.kind == RobotKind::MecanumGrid
                ? SetText::tr("Under contest rules, for a mecanum car that keeps to rows and columns: %1 s a "
                              "cell, %2 s a leg.")
                : SetText::tr("Under contest rules, for a mecanum car: %1 s a cell, %2 s a leg."))
        .arg(robot.cellMs / 1000.0)
        .arg(robot.legMs / 1000.0);
}

QString turningRobotNote() {
    return SetText::tr("A robot that turns is timed as a mecanum car with the same figures.");
}

QString orderNote(const ContestSet& set) {
    if (std::ranges::equal(set.levels, allLevelKinds, {}, &Level::kind))
        return {};
    return SetText::tr(
        "The contest has three levels: any box to any exit, then labels, then labels and bombs.");
}

} // namespace sokoscope
