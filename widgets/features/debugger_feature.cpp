#include "features/debugger_feature.h"

#include "features/debug_overlays.h"
#include "shell/shell.h"

namespace sokoscope {

void installDebugger(Shell& shell) {
    for (const auto kind : {heatOverlay, routeChangesOverlay, blastOverlay, bombReachOverlay, pairingOverlay,
                            stopOverlay, labelMarksOverlay, diagnosisOverlay, hintOverlay})
        shell.addOverlay(kind());
    for (const auto install :
         {installKeptPlans, installDiagnosis, installSteps, installRecognition, installBlasts,
          installPairings, installSearchTrace, installComparison, installHandDriving, installExport})
        install(shell);
}

} // namespace sokoscope
