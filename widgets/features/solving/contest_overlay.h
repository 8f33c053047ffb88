#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

/// Under the contest's rules: the start zone, the reads from it, and the boxes that a path gives up.
OverlayKind contestOverlay();

} // namespace sokoscope
