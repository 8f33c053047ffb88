#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind hintOverlay();

} // namespace sokoscope
