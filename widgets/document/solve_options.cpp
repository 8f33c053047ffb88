#include "document/solve_options.h"

#include "rules/sight.h"

#include <QSettings>

namespace sokoscope {

namespace {

/// Calls `visit(key, field, least, most)` for each option that is remembered.
void forEachSavedOption(auto& options, auto visit) {
    visit("solve/effort", options.effort, Effort::Quick, Effort::Deep);
    visit("solve/objective", options.ranking.objective, Objective::Turns, Objective::Time);
    visit("solve/cellMs", options.ranking.robot.cellMs, 0, RobotProfile::maxMs);
    visit("solve/quarterTurnMs", options.ranking.robot.quarterTurnMs, 0, RobotProfile::maxMs);
    visit("solve/scanMs", options.ranking.robot.scanMs, 0, RobotProfile::maxMs);
    visit("solve/blastMs", options.ranking.robot.blastMs, 0, RobotProfile::maxMs);
    visit("solve/scan", options.scanChoice, ScanChoice::IfLabelled, ScanChoice::Never);
    visit("solve/skip", options.scan.skip, SkipRule::None, SkipRule::Pair);
    visit("solve/cameraRange", options.scan.cameraRange, 1, maxCameraRange);
    visit("solve/profile", options.profile, Profile::Small, Profile::Full);
    visit("solve/timeLimit", options.timeLimitSeconds, 0, maxTimeLimitSeconds);
    visit("solve/threads", options.threads, 0, coreCount());
}

} // namespace

SolveOptions loadSolveOptions(const QSettings& settings) {
    SolveOptions options;
    forEachSavedOption(options, [&settings]<class T>(const char* key, T& field, auto least, auto most) {
        bool isNumber = false;
        const int value = settings.value(key).toInt(&isNumber);
        if (isNumber && value >= static_cast<int>(least) && value <= static_cast<int>(most))
            field = static_cast<T>(value);
    });
    return options;
}

void saveSolveOptions(const SolveOptions& options, QSettings& settings) {
    forEachSavedOption(options, [&settings](const char* key, auto field, auto /*least*/, auto /*most*/) {
        settings.setValue(key, static_cast<int>(field));
    });
}

} // namespace sokoscope
