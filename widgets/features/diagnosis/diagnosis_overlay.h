#pragma once

#include "canvas/overlay.h"

namespace sokoscope {

OverlayKind diagnosisOverlay();

} // namespace sokoscope
