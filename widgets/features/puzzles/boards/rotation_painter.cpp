#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "features/puzzles/boards/puzzle_painters.h"

#include <QPainter>

#include <algorithm>

namespace sokoscope::puzzles {

namespace {

/// One cell in the direction that the move pulls.
QPointF pullOf(int move) {
    return rotationCellRect(Rotation::lines[move][0]).topLeft() -
           rotationCellRect(Rotation::lines[move][1]).topLeft();
}

/// The four lines as one shape, grown by `rim`.
QPainterPath rotationOutline(double rim, double radius) {
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (int move = 0; move < Rotation::moveCount / 2; ++move) {
        const auto& line = Rotation::lines[move];
        const QRectF bar = rotationCellRect(line.front()) | rotationCellRect(line.back());
        outline.addRoundedRect(bar.adjusted(-rim, -rim, rim, rim), radius, radius);
    }
    return outline;
}

void paintRotationTray(QPainter& painter, const Theme& theme, bool solved) {
    const QColor rim = solved ? blend(theme.border, theme.good, 0.8) : theme.border;
    const QRectF centre =
        rotationCellRect(Rotation::centre.front()) | rotationCellRect(Rotation::centre.back());
    const QPainterPath frame = rotationOutline(9, 17);
    painter.fillPath(frame.translated(0, 4), rim.darker(135));
    painter.fillPath(frame, rim);
    painter.fillRect(centre, rim);
    painter.fillPath(rotationOutline(1, 10), theme.floor);
    // The eight cells that count stand on a ring of their own.
    QPainterPath ring;
    ring.addRoundedRect(centre.adjusted(-2, -2, 2, 2), 6, 6);
    ring.addRoundedRect(centre.adjusted(cellSize + 4, cellSize + 4, -cellSize - 4, -cellSize - 4), 6, 6);
    painter.fillPath(ring, solved ? theme.good : blend(theme.floor, theme.ink, theme.dark ? 0.42 : 0.62));
}

/// Round, square and in between by turns, so that digits differ by more than colour.
void paintRotationDigit(QPainter& painter, const Theme& theme, QPointF centre, int digit, double scale = 1) {
    if (scale < 0.05)
        return;
    const QColor colour = theme.labelColour(Label::digit(digit - 1));
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.scale(scale, scale);
    const std::array radii{15.0, 27.0, 4.0};
    const QRectF face = paintBlock(painter, {-29, -29, 58, 58}, colour, radii[digit % radii.size()]);
    paintText(painter, face.center(), QString::number(digit), 30, inkOn(colour));
}

void paintRotationButton(QPainter& painter, const Theme& theme, int move, const QColor& fill) {
    const QPointF along = pullOf(move) / cellSize;
    const QPointF across(-along.y(), along.x());
    const QPointF centre = rotationButtonRect(move).center() - 3 * along;
    const QPolygonF arrow{centre - 14 * along + 19 * across, centre + 9 * along + 19 * across,
                          centre + 24 * along, centre + 9 * along - 19 * across,
                          centre - 14 * along - 19 * across};
    painter.setBrush(fill);
    painter.setPen(QPen(blend(fill, theme.mutedText, 0.5), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolygon(arrow);
    paintText(painter, centre + along, QChar('A' + move), 21, inkOn(fill));
}

} // namespace

QRectF rotationCellRect(int cell) {
    return gridCellRect(Rotation::places[cell], Rotation::side);
}

QRectF rotationButtonRect(int move) {
    return rotationCellRect(Rotation::lines[move][0]).translated(pullOf(move));
}

void paintRotation(QPainter& painter, const Theme& theme, const Scene& scene) {
    const Moment& moment = scene.moment;
    const auto& position = std::get<Rotation>(moment.position);
    const int pulled = moment.move.empty() || moment.refused ? -1 : moment.move[0] - 'A';
    const int hinted = scene.hint.empty() ? -1 : scene.hint[0] - 'A';
    const double progress = eased(moment.progress);
    paintRotationTray(painter, theme, position.isSolved() && pulled < 0);
    for (int move = 0; move < Rotation::moveCount; ++move)
        paintRotationButton(painter, theme, move,
                            move == pulled || move == hinted ? theme.accent : theme.window);
    for (int cell = 0; cell < Rotation::cellCount; ++cell) {
        const QPointF centre = rotationCellRect(cell).center();
        const int digit = position.cells[cell];
        if (pulled < 0 || std::ranges::count(Rotation::lines[pulled], cell) == 0) {
            paintRotationDigit(painter, theme, centre, digit);
        } else if (cell != Rotation::lines[pulled].front()) {
            paintRotationDigit(painter, theme, centre + pullOf(pulled) * progress, digit);
        } else {
            const QPointF farEnd = rotationCellRect(Rotation::lines[pulled].back()).center();
            paintRotationDigit(painter, theme, centre + pullOf(pulled) * progress / 2, digit, 1 - progress);
            paintRotationDigit(painter, theme, farEnd - pullOf(pulled) * (1 - progress) / 2, digit, progress);
        }
    }
}

} // namespace sokoscope::puzzles
