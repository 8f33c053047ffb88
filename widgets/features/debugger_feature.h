#pragma once

namespace sokoscope {

class Shell;

/// The debugger's docks, overlays and actions.
void installDebugger(Shell& shell);

// Its parts, one to a file.
void installSteps(Shell& shell);
void installDiagnosis(Shell& shell);
void installRecognition(Shell& shell);
void installBlasts(Shell& shell);
void installPairings(Shell& shell);
void installSearchTrace(Shell& shell);
void installKeptPlans(Shell& shell);
void installComparison(Shell& shell);
void installHandDriving(Shell& shell);
void installExport(Shell& shell);

} // namespace sokoscope
