#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

struct FindingFiles {
    QString input;    ///< Exactly what the solver was given.
    QString details;  ///< The same with the plans, to open in the window.
    QString original; ///< The map before it was shrunk. Empty for a puzzle.
};

/// Saves `KIND-INDEX.txt` in the folder and in its subfolders `plans` and `unshrunk`, which are made if need
/// be.
Expected<FindingFiles> saveFinding(const QString& folder, int trialIndex, const DuelFinding& finding);

} // namespace sokoscope
