#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind blastOverlay();
OverlayKind bombReachOverlay();

} // namespace sokoscope
