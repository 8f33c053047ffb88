#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind trackOverlay();
OverlayKind departureOverlay();

} // namespace sokoscope
