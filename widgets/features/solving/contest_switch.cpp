#include "features/solving/contest_switch.h"

#include "features/solving/robot_list.h"
#include "features/solving/shared_options.h"
#include "shell/shell.h"

#include <QSettings>

namespace sokoscope {

namespace {

// What the switch has changed, so that switching off puts it back.
constexpr auto objectiveBeforeKey = "contest/objectiveBefore";
constexpr auto robotBeforeKey = "contest/robotBefore";

struct ContestSwitch {
    Q_DECLARE_TR_FUNCTIONS(ContestSwitch)
};

RobotProfile contestRobotFor(const RobotProfile& robot) {
    return SolveOptions{.ranking = {.robot = robot}}.underContestRules().ranking.robot;
}

void switchContestOn(const Documents& documents, RobotList& robots) {
    QSettings settings;
    settings.setValue(objectiveBeforeKey, static_cast<int>(optionsInFront(documents).ranking.objective));
    settings.setValue(robotBeforeKey, robots.chosenIndex().value_or(-1));
    robots.adopt({{}, contestRobotFor(robots.chosen().profile)});
    changeOptionsEverywhere(documents, [](SolveOptions& options) { options = options.underContestRules(); });
}

/// What the user has chosen in between stays.
void switchContestOff(const Documents& documents, RobotList& robots) {
    const QSettings settings;
    const auto objective = static_cast<Objective>(
        std::clamp(settings.value(objectiveBeforeKey).toInt(), 0, static_cast<int>(Objective::Time)));
    changeOptionsEverywhere(documents, [objective](SolveOptions& options) {
        if (options.contest && options.ranking.objective == Objective::Time)
            options.ranking.objective = objective;
        options.contest = options.partial = false;
    });
    if (const int before = settings.value(robotBeforeKey, -1).toInt();
        before >= 0 && before < robots.robots().size() &&
        contestRobotFor(robots.robots()[before].profile) == robots.chosen().profile)
        robots.choose(before);
}

/// Whether the user is looking at the planner's answer, or waiting for it.
bool showsSolve(MapTab& tab) {
    const Solved* solved = tab.session().view().solved();
    const PlayedPath* played = tab.session().shownPath();
    return tab.solveJob().isRunning() ||
           (played ? played->source() == PathSource::Planner : solved && !solved->result.plan);
}

} // namespace

void installContestSwitch(Shell& shell, RobotList& robots) {
    QAction* action = shell.actions().add(
        {MenuPlace::Solve, 21},
        {SharedAction::ContestSwitch, ContestSwitch::tr("Contest R&ules"),
         ContestSwitch::tr(
             "A mecanum car, the least time, an open return, no read from the start zone, and the "
             "best score if a box must be left")},
        {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &shell, [&shell, &robots](bool on) {
        const Documents& documents = shell.documents();
        MapTab* tab = documents.currentMapTab();
        const bool solvesAgain = tab && showsSolve(*tab);
        on ? switchContestOn(documents, robots) : switchContestOff(documents, robots);
        shell.messages().showStatus(
            (on ? ContestSwitch::tr("Contest rules are on, for every map. The robot is “%1”.")
                : ContestSwitch::tr("Contest rules are off. The robot is “%1”."))
                .arg(robots.chosen().name));
        if (solvesAgain)
            tab->solve();
    });
    shell.documents().followMap(action, [&shell, action](MapSession* session, QObject* scope) {
        action->setChecked(optionsInFront(shell.documents()).contest);
        if (session)
            QObject::connect(&session->solver(), &SolveController::optionsChanged, scope,
                             [action, session] { action->setChecked(session->solver().options().contest); });
    });
}

} // namespace sokoscope
