#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind heatOverlay();

} // namespace sokoscope
