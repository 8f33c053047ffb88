#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

// The debugger's overlays, one to a file.

OverlayKind heatOverlay();
OverlayKind pairingOverlay();
OverlayKind blastOverlay();
OverlayKind bombReachOverlay();
OverlayKind routeChangesOverlay();
OverlayKind stopOverlay();
OverlayKind labelMarksOverlay();
OverlayKind diagnosisOverlay();
OverlayKind hintOverlay();

} // namespace sokoscope
