#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

struct FindingFiles {
    QString input;   ///< Exactly what the solver was given.
    QString details; ///< The same with the plans, to open in the window.
};

/// Saves `KIND-INDEX.txt` in the folder and in its subfolder `plans`, which are made if need be.
Expected<FindingFiles> saveFinding(const QString& folder, int trialIndex, const DuelFinding& finding);

} // namespace sokoscope
