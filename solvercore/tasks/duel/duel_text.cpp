#include "tasks/duel/duel_text.h"

#include "tasks/duel/trials.h"

namespace sokoscope {

using duel::Duel;

QString codeOf(FindingKind kind) {
    // An answer that cannot be read has the code that scripts know it by.
    constexpr std::array codes{"illegal_path", "illegal_path", "false_no_solution", "timeout", "crash",
                               "bad_route",    "worse"};
    return codes[static_cast<std::size_t>(kind)];
}

QString nameOf(FindingKind kind) {
    switch (kind) {
    case FindingKind::IllegalPath: return Duel::tr("Illegal path");
    case FindingKind::Unreadable: return Duel::tr("Unreadable answer");
    case FindingKind::FalseNoSolution: return Duel::tr("False “no solution”");
    case FindingKind::Timeout: return Duel::tr("Timeout");
    case FindingKind::Crash: return Duel::tr("Crash");
    case FindingKind::BadRoute: return Duel::tr("Bad route");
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

QString describe(const DuelTotals& totals) {
    QStringList parts{Duel::tr("%1 of %2 passed").arg(totals.passed).arg(totals.trials),
                      Duel::tr("Findings: %1").arg(totals.failed)};
    if (totals.beatUs > 0)
        parts << Duel::tr("Better than Sokoscope's: %1").arg(totals.beatUs);
    if (totals.skipped > 0)
        parts << Duel::tr("Skipped: %1").arg(totals.skipped);
    if (totals.droppedLabels > 0)
        parts << Duel::tr("Maps played without their labels: %1").arg(totals.droppedLabels);
    return parts.join(" · ");
}

} // namespace sokoscope
