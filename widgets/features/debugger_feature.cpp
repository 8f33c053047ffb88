
#include "shell/shell.h"

namespace sokoscope {

void installDebugger(Shell& shell) {
    for (const auto kind : {heatOverlay, routeChangesOverlay, blastOverlay, bombReachOverlay, pairingOverlay,
                            stopOverlay, labelMarksOverlay, diagnosisOverlay, hintOverlay})
        shell.overlays().add(kind());
    for (const auto install :
         {installKeptPlans, installDiagnosis, installSteps, installRecognition, installBlasts,
          installPairings, installSearchTrace, installComparison, installHandDriving, installExport})
        install(shell);
}

} // namespace sokoscope
