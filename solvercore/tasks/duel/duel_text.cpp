#include "tasks/duel/duel_text.h"

#include "formats/text_file.h"
#include "tasks/duel/trials.h"

#include <QDir>

namespace sokoscope {

using duel::Duel;

QString codeOf(FindingKind kind) {
    constexpr std::array codes{"illegal_path", "false_no_solution", "timeout", "crash", "worse"};
    return codes[static_cast<std::size_t>(kind)];
}

QString nameOf(FindingKind kind) {
    switch (kind) {
    case FindingKind::IllegalPath: return Duel::tr("Illegal path");
    case FindingKind::FalseNoSolution: return Duel::tr("False “no solution”");
    case FindingKind::Timeout: return Duel::tr("Timeout");
    case FindingKind::Crash: return Duel::tr("Crash");
    case FindingKind::Worse: break;
    }
    return Duel::tr("Worse plan");
}

QString sizeText(const DuelFinding& finding) {
    if (!finding.map)
        return Duel::tr("cases: %1").arg(finding.input.text.count('\n') - 1);
    const Grid& grid = finding.map->grid;
    return Duel::tr("boxes: %1, bombs: %2, walls: %3")
        .arg(grid.cellsWith(Tile::Box).count())
        .arg(grid.cellsWith(Tile::Bomb).count())
        .arg((grid.cellsWith(Tile::Wall) & grid.interior()).count());
}

void DuelTotals::add(const DuelTrial& trial) {
    ++trials;
    beatUs += trial.outcome == DuelTrial::Outcome::BeatUs;
    ++(trial.finding ? failed : trial.outcome == DuelTrial::Outcome::Skipped ? skipped : passed);
}

QString describe(const DuelTotals& totals) {
    QStringList parts{Duel::tr("%1 of %2 passed").arg(totals.passed).arg(totals.trials),
                      Duel::tr("Findings: %1").arg(totals.failed)};
    if (totals.beatUs > 0)
        parts << Duel::tr("Better than ours: %1").arg(totals.beatUs);
    if (totals.skipped > 0)
        parts << Duel::tr("Skipped: %1").arg(totals.skipped);
    return parts.join(" · ");
}

Expected<FindingFiles> saveFinding(const QString& folder, int trialIndex, const DuelFinding& finding) {
    const QDir dir(folder);
    const QString name = QStringLiteral("%1-%2").arg(codeOf(finding.kind)).arg(trialIndex, 4, 10, QChar('0'));
    FindingFiles files{dir.filePath(name + '.' + finding.input.suffix),
                       dir.filePath("plans/" + name + (finding.map ? ".txt" : ".json"))};
    if (!dir.mkpath("plans"))
        return inFile(folder, Duel::tr("The folder cannot be made."));
    std::optional<Failure> failure = saveFile(files.input, finding.input.text.toUtf8());
    if (!failure)
        failure =
            saveFile(files.details, finding.map ? documentText(*finding.map).toUtf8() : finding.puzzleFile);
    if (failure)
        return *failure;
    return files;
}

} // namespace sokoscope
