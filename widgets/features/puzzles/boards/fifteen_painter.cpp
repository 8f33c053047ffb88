#include "canvas/marks.h"
#include "features/puzzles/boards/puzzle_painters.h"

#include <QPainter>

namespace sokoscope::puzzles {

namespace {

void paintFifteenTile(QPainter& painter, const Theme& theme, const QRectF& rect, int tile, bool home) {
    const QColor colour = home ? blend(theme.exit, Qt::black, theme.dark ? 0.28 : 0) : theme.box;
    const QRectF face = paintBlock(painter, rect, colour);
    paintText(painter, face.center(), QString::number(tile), 27, inkOn(colour));
    if (home) { // A tick, so that colour is not the only sign.
        const QPointF corner = face.topRight() + QPointF(-9, 9);
        painter.setPen(QPen(withAlpha(inkOn(colour), 0.75), 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF{corner + QPointF(-3, 0), corner + QPointF(-1, 2), corner + QPointF(3, -2.5)});
    }
}

/// The way the blank goes.
void paintBlankMove(QPainter& painter, const QRectF& blank, const std::string& move, const QColor& colour) {
    paintRing(painter, blank, colour);
    if (const QPointF way = slideVector(move[0]); !way.isNull())
        paintRoute(painter, {blank.center(), blank.center() + 0.66 * way}, colour);
}

} // namespace

void paintFifteen(QPainter& painter, const Theme& theme, const Scene& scene) {
    const Moment& moment = scene.moment;
    const auto& position = std::get<Fifteen>(moment.position);
    const Fifteen solved = Fifteen::solved(position.goal);
    Fifteen next = position;
    next.play(moment.move);
    const auto rectOf = [](int cell) { return gridCellRect(cell, Fifteen::side); };
    paintTray(painter, theme, {Fifteen::side, Fifteen::side}, position.isSolved() && moment.move.empty());
    for (int cell = 0; cell < Fifteen::cellCount; ++cell) {
        const int tile = position.tiles[cell];
        if (tile == 0 || cell == scene.held)
            continue;
        const QPointF way = rectOf(next.cellOf(tile)).topLeft() - rectOf(cell).topLeft();
        paintFifteenTile(painter, theme, rectOf(cell).translated(way * eased(moment.progress)), tile,
                         solved.tiles[cell] == tile && way.isNull());
    }
    if (scene.held >= 0 && position.tiles[scene.held] != 0)
        paintFifteenTile(painter, theme, rectOf(scene.held).translated(scene.carried),
                         position.tiles[scene.held], false);
    if (moment.refused)
        paintBlankMove(painter, rectOf(position.cellOf(0)), moment.move, theme.danger);
    else if (!scene.hint.empty())
        paintBlankMove(painter, rectOf(position.cellOf(0)), scene.hint, theme.accent);
}

} // namespace sokoscope::puzzles
