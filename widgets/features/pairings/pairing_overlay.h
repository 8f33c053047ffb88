#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind pairingOverlay();

} // namespace sokoscope
