#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

/// Marks the cells that some frame of the log shows otherwise than the map does.
OverlayKind logFramesOverlay();

} // namespace sokoscope
