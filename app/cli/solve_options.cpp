#include "cli/solve_options.h"

#include "cli/console.h"
#include "cli/constraint_options.h"
#include "formats/maps/map_values.h"
#include "formats/robot_file.h"
#include "rules/sight.h"

#include <cmath>

namespace sokoscope::cli {

namespace {

ScanOptions scanFrom(const Arguments& arguments) {
    return {arguments.code("skip", std::array{SkipRule::None, SkipRule::One, SkipRule::Pair})
                .value_or(SkipRule::One),
            arguments.integer("camera-range", 1, 1, maxCameraRange)};
}

int millisecondsFrom(const Arguments& arguments, const QString& name, int usual, int most) {
    return int(std::lround(1000 * arguments.number(name, usual / 1000.0, 0, most / 1000.0)));
}

RobotProfile robotFileFrom(const Arguments& arguments) {
    // Options are read more than once, and standard input can be read only once.
    if (arguments.text("robot-file") == "-")
        throw badOption("robot-file", Text::tr("A robot cannot come from standard input."));
    return valueOrThrow(readRobotFile(arguments.text("robot-file"))).profile;
}

ContestRules contestRulesFrom(const Arguments& arguments) {
    ContestRules rules;
    rules.boxLeftMs = millisecondsFrom(arguments, "box-penalty", rules.boxLeftMs, ContestRules::maxBoxLeftMs);
    if (arguments.has("start-zone"))
        rules.startZone = {};
    for (const QString& text : arguments.texts("start-zone")) {
        const Expected<Cell> cell = parseCell(text);
        if (!cell)
            throw badOption("start-zone", cell.error());
        rules.startZone.set(*cell);
    }
    return rules;
}

} // namespace

Options effortOptions() {
    return {
        {"effort", "quick|normal|deep",
         Text::tr("How much work to do; the default is normal. The same input gives the same answer on every "
                  "machine.")},
        {"threads", "N", Text::tr("How many threads to use; the default is one for each core.")},
    };
}

Effort effortFrom(const Arguments& arguments) {
    return arguments.code("effort", std::array{Effort::Quick, Effort::Normal, Effort::Deep})
        .value_or(Effort::Normal);
}

Options scanOptions() {
    return {
        {"scan",
         {},
         Text::tr("Drive a route that reads the labels first. The planner does so by default if the map has "
                  "labels. A given path is taken for such a route only with this option.")},
        {"no-scan", {}, Text::tr("Take the labels as known from the start.")},
        {"skip", "none|one|pair",
         Text::tr("Which targets recognition may leave unread; the default is one.")},
        {"camera-range", "N", Text::tr("How many cells the camera reaches, from 1 (the default) to 3.")},
    };
}

Options rankingOptions() {
    const RobotProfile usual;
    return {
        {"objective", "turns|steps|time", Text::tr("What to make least; the default is turns, then steps.")},
        {"robot", "turning|mecanum|mecanum-grid",
         Text::tr(
             "How the robot moves. The default, turning, rotates at each corner. A mecanum car stops there "
             "instead, and mecanum-grid drives no slanted legs.")},
        {"robot-file", "FILE",
         Text::tr(
             "Take the robot from this file, as the window saves it. --robot and the times override it.")},
        {"cell-time", "SECONDS", Text::tr("The robot's time for one cell (%1).").arg(usual.cellMs / 1000.0)},
        {"leg-time", "SECONDS",
         Text::tr("A mecanum car's time to start and stop, for each leg (%1).").arg(usual.legMs / 1000.0)},
        {"turn-time", "SECONDS",
         Text::tr("The robot's time for a quarter turn (%1).").arg(usual.quarterTurnMs / 1000.0)},
        {"scan-time", "SECONDS",
         Text::tr("The robot's time to read a label (%1).").arg(usual.scanMs / 1000.0)},
        {"blast-time", "SECONDS", Text::tr("The robot's time for a blast (%1).").arg(usual.blastMs / 1000.0)},
    };
}

Ranking rankingFrom(const Arguments& arguments) {
    Ranking ranking = arguments.has("contest") ? SolveOptions().underContestRules().ranking : Ranking();
    ranking.objective =
        arguments.code("objective", std::array{Objective::Turns, Objective::Steps, Objective::Time})
            .value_or(ranking.objective);
    RobotProfile& robot = ranking.robot;
    if (arguments.has("robot-file"))
        robot = robotFileFrom(arguments);
    robot.kind =
        arguments.code("robot", std::array{RobotKind::Turning, RobotKind::Mecanum, RobotKind::MecanumGrid})
            .value_or(robot.kind);
    for (const auto& [name, figure] : {std::pair{"cell-time", &robot.cellMs},
                                       {"leg-time", &robot.legMs},
                                       {"turn-time", &robot.quarterTurnMs},
                                       {"scan-time", &robot.scanMs},
                                       {"blast-time", &robot.blastMs}})
        *figure = millisecondsFrom(arguments, name, *figure, RobotProfile::maxMs);
    return ranking;
}

Options contestOptions() {
    return {
        {"contest",
         {},
         Text::tr("Play by the contest's rules: --robot mecanum --objective time --return-open --partial, "
                  "and no read from the start zone.")},
        {"start-zone", "X,Y",
         Text::tr("A cell of the start zone, in place of 1,5 and 1,6. May be repeated.")},
        {"box-penalty", "SECONDS",
         Text::tr("What each box that is left adds to the score (%1).")
             .arg(ContestRules().boxLeftMs / 1000.0)}};
}

Options solveOptions() {
    return scanOptions() + effortOptions() +
           Options{{"time-limit", "SECONDS",
                    Text::tr("Keep improving until then, or until the plan is proved best.")},
                   {"profile", "small|medium|full",
                    Text::tr("Use the workspace of this profile of the C API; the default is full.")}} +
           rankingOptions() + contestOptions() +
           Options{{"partial",
                    {},
                    Text::tr("If not every box can be delivered, find the drive with the best score.")}} +
           constraintOptions();
}

SolveOptions solveOptionsFrom(const Arguments& arguments) {
    constexpr int mostThreads = 256;
    constexpr double longestSeconds = 7 * 24 * 3600;
    if (arguments.has("scan") && arguments.has("no-scan"))
        throw BadInput{Text::tr("--scan and --no-scan cannot both be given.")};
    return {.effort = effortFrom(arguments),
            .ranking = rankingFrom(arguments),
            .scanChoice = arguments.has("scan")      ? ScanChoice::Always
                          : arguments.has("no-scan") ? ScanChoice::Never
                                                     : ScanChoice::IfLabelled,
            .scan = scanFrom(arguments),
            .profile = arguments.code("profile", std::array{Profile::Small, Profile::Medium, Profile::Full})
                           .value_or(Profile::Full),
            .timeLimitSeconds = arguments.number("time-limit", 0, 0.001, longestSeconds),
            .threads = arguments.integer("threads", 0, 1, mostThreads),
            .constraints = constraintsFrom(arguments),
            .partial = arguments.has("partial") || arguments.has("contest"),
            .contest = arguments.has("contest"),
            .rules = contestRulesFrom(arguments)};
}

SolveOptions solveOptionsFor(const Arguments& arguments, const Board& board) {
    SolveOptions options = solveOptionsFrom(arguments);
    options.pins = pinsFrom(arguments, board.boxes.size());
    throwIfFailed(options.faultOn(board));
    return options;
}

RunnerOptions runnerOptionsFrom(const Arguments& arguments) {
    return solveOptionsFrom(arguments).runnerOptions(&interruptFlag());
}

} // namespace sokoscope::cli
