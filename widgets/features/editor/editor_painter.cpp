#include "features/editor/editor_painter.h"

#include "canvas/board_painter.h"
#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "canvas/sprites.h"
#include "features/editor/editor.h"
#include "features/editor/grid_edits.h"

namespace sokoscope {

namespace {

void paintStrokePreview(QPainter& painter, const Theme& theme, const MapFile& now, const MapFile& next,
                        double opacity) {
    const PainterScope scope(painter);
    painter.setOpacity(opacity);
    for (const Cell cell : now.grid.area()) {
        const Tile tile = next.grid.tile(cell);
        if (tile == now.grid.tile(cell) && next.grid.label(cell) == now.grid.label(cell))
            continue;
        painter.fillRect(cellRect(cell), theme.floor);
        if (tile == Tile::Wall)
            paintWallBlock(painter, theme, cell);
        paintPiece(painter, theme, cellCentre(cell), tile, next.grid.label(cell));
    }
    if (next.returnSetting != now.returnSetting &&
        next.returnSetting.target == ReturnSetting::Target::GivenCell)
        paintHomeFlag(painter, theme, cellCentre(next.returnSetting.cell));
}

void paintCursorCorners(QPainter& painter, const Theme& theme, Cell cell, bool focused) {
    const QRectF rect = cellRect(cell).adjusted(2, 2, -2, -2);
    constexpr double arm = 15;
    QPainterPath corners;
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        corners.moveTo(corner + QPointF(corner.x() < rect.center().x() ? arm : -arm, 0));
        corners.lineTo(corner);
        corners.lineTo(corner + QPointF(0, corner.y() < rect.center().y() ? arm : -arm));
    }
    painter.strokePath(corners, roundPen(withAlpha(theme.base, 0.85), 7));
    painter.strokePath(corners, roundPen(focused ? theme.accent : theme.mutedText, 4));
}

} // namespace

void paintEditor(QPainter& painter, const Theme& theme, const Editor& editor, const MapFile& map,
                 bool focused) {
    QRect marquee = editor.marquee();
    if (const std::optional<Stroke> stroke = editor.previewStroke()) {
        const StrokeEffect effect = editor.effectOf(*stroke);
        paintStrokePreview(painter, theme, map, effect.map, editor.isStroking() ? 0.85 : 0.55);
        if (editor.isStroking()) {
            if (stroke->from != stroke->to)
                marquee = effect.marquee;
            paintRegion(painter, {stroke->from}, theme.accent, Qt::DotLine);
            if (effect.linksLabels)
                paintArrow(painter, cellCentre(stroke->from), cellCentre(stroke->to), theme.accent);
        }
    }
    paintRegion(painter, cellsIn(marquee), theme.accent, Qt::DashLine);
    paintCursorCorners(painter, theme, editor.cursor(), focused);
}

} // namespace sokoscope
