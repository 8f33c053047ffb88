#pragma once

#include "canvas/theme.h"

class QPainter;

namespace sokoscope {

class Editor;
struct MapFile;

/// The stroke's preview, the selected rectangle and the cell cursor, over `map` as it is drawn.
void paintEditor(QPainter& painter, const Theme& theme, const Editor& editor, const MapFile& map,
                 bool focused);

} // namespace sokoscope
