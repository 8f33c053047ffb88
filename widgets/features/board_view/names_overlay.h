#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

/// The numbers by which messages and tables name boxes, exits and bombs.
OverlayKind namesOverlay();

} // namespace sokoscope
