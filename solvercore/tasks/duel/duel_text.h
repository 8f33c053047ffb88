#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

QString codeOf(FindingKind kind);
QString nameOf(FindingKind kind);

/// "boxes: 1, bombs: 1, walls: 4", or the number of a puzzle's cases.
QString sizeText(const DuelFinding& finding);

struct DuelTotals {
    int trials = 0;
    int passed = 0; ///< Those that beat us included.
    int beatUs = 0;
    int failed = 0;
    int skipped = 0;

    void add(const DuelTrial& trial);
};

QString describe(const DuelTotals& totals);

struct FindingFiles {
    QString input;   ///< Exactly what the solver was given.
    QString details; ///< The same with the plans, to open in the window.
};

/// Saves `KIND-INDEX.txt` in the folder and in its subfolder `plans`, which are made if need be.
Expected<FindingFiles> saveFinding(const QString& folder, int trialIndex, const DuelFinding& finding);

} // namespace sokoscope
