#pragma once

#include "rules/grid.h"

#include <QIcon>

namespace sokoscope {

/// `resources/icons/NAME.svg`, with `currentColor` in the theme's colour whenever it is painted.
/// Icons are 24×24, with round strokes 1.8 wide.
QIcon icon(const QString& name);

/// The piece as it looks on the board.
QIcon tileIcon(Tile tile);

QIcon applicationIcon();

/// Users' text for a tooltip, where it would otherwise be taken for markup.
QString plainToolTip(const QString& text);

} // namespace sokoscope
