#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind routeChangesOverlay();
OverlayKind stopOverlay();
OverlayKind labelMarksOverlay();

} // namespace sokoscope
