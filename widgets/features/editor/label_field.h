#pragma once

#include "canvas/map_canvas.h"
#include "features/editor/editor.h"

namespace sokoscope {

/// Opens a small field over the cell, for a label that is more than a digit. Enter or a click elsewhere sets
/// it, Esc leaves it, and an empty field takes it away.
void editLabelInPlace(MapCanvas& view, Editor& editor, Cell cell, const Label& current);

} // namespace sokoscope
