#include "document/solve_options.h"

#include "formats/maps/map_values.h"
#include "formats/text_file.h"
#include "rules/sight.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSettings>

namespace sokoscope {

namespace {

struct CellListText {
    Q_DECLARE_TR_FUNCTIONS(CellListText)
};

constexpr auto startZoneKey = "solve/startZone";

/// Calls `visit(key, field, least, most)` for each option that is remembered.
void forEachSavedOption(auto& options, auto visit) {
    visit("solve/effort", options.effort, Effort::Quick, Effort::Deep);
    visit("solve/objective", options.ranking.objective, Objective::Turns, Objective::Time);
    visit("solve/cellMs", options.ranking.robot.cellMs, 0, RobotProfile::maxMs);
    visit("solve/quarterTurnMs", options.ranking.robot.quarterTurnMs, 0, RobotProfile::maxMs);
    visit("solve/scanMs", options.ranking.robot.scanMs, 0, RobotProfile::maxMs);
    visit("solve/blastMs", options.ranking.robot.blastMs, 0, RobotProfile::maxMs);
    visit("solve/legMs", options.ranking.robot.legMs, 0, RobotProfile::maxMs);
    visit("solve/robotKind", options.ranking.robot.kind, RobotKind::Turning, RobotKind::MecanumGrid);
    visit("solve/contest", options.contest, false, true);
    visit("solve/boxLeftMs", options.rules.boxLeftMs, 0, ContestRules::maxBoxLeftMs);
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
    options.partial = options.contest;
    if (const Expected<Bitboard> zone = parseCellList(settings.value(startZoneKey).toString());
        zone && settings.contains(startZoneKey))
        options.rules.startZone = *zone;
    return options;
}

void saveSolveOptions(const SolveOptions& options, QSettings& settings) {
    forEachSavedOption(options, [&settings](const char* key, auto field, auto /*least*/, auto /*most*/) {
        settings.setValue(key, static_cast<int>(field));
    });
    settings.setValue(startZoneKey, cellListText(options.rules.startZone));
}

QString cellListText(const Bitboard& cells) {
    QStringList texts;
    for (const Cell cell : cells)
        texts << QString("(%1, %2)").arg(cell.x()).arg(cell.y());
    return paragraph(texts);
}

Expected<Bitboard> parseCellList(const QString& text) {
    static const QRegularExpression pair(R"(\d++\s*+,\s*+\d++)");
    static const QRegularExpression stray(R"([^\s,;()])");
    const QString plain = withAsciiForms(text);
    if (QString(plain).remove(pair).contains(stray))
        return Failure{
            CellListText::tr("“%1” is no list of cells, such as (1, 5) (1, 6).").arg(excerpt(text))};
    Bitboard cells;
    for (const QRegularExpressionMatch& match : pair.globalMatch(plain)) {
        const Expected<Cell> cell = parseCell(match.captured());
        if (!cell)
            return cell.failure();
        cells.set(*cell);
    }
    return cells;
}

} // namespace sokoscope
