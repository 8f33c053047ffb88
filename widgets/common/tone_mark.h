#pragma once

#include "common/banner.h"

#include <QIcon>

namespace sokoscope {

QColor toneMarkColour(Tone tone);

/// A disc in the tone's colour with an i, a tick, an exclamation mark or a cross. Paint it afresh when the
/// theme changes.
void paintToneMark(QPainter& painter, const QRectF& square, Tone tone);

QIcon toneMarkIcon(Tone tone);

} // namespace sokoscope
