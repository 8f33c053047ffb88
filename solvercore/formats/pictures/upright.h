#pragma once

#include "formats/pictures/cell_reader.h"

namespace sokoscope::pictures {

/// The board's shape leaves two ways to read it, a half turn apart. This is how much speaks for the way that
/// `corners` has: below 0 the other is more likely, and at 0 nothing tells.
int uprightEvidence(const Corners& corners, const CellReading& reading);

} // namespace sokoscope::pictures
