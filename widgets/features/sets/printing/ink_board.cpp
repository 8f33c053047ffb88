#include "features/sets/printing/ink_board.h"

#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

constexpr QColor inkWall(175, 175, 175);
constexpr QColor inkBorder(110, 110, 110);
constexpr QColor inkGridLine(150, 150, 150);

void paintInkBox(QPainter& painter, const Label& label) {
    painter.drawRect(QRectF(-23, -23, 46, 46));
    if (!label.isBlank())
        return paintText(painter, {}, textOf(label), 34, Qt::black, 40);
    painter.setPen(QPen(Qt::black, 2.5));
    painter.drawLine(QLineF(-23, -23, 23, 23));
    painter.drawLine(QLineF(-23, 23, 23, -23));
}

void paintInkExit(QPainter& painter, const Label& label) {
    painter.drawEllipse(QPointF(), 24, 24);
    if (!label.isBlank())
        return paintText(painter, {}, textOf(label), 32, Qt::black, 36);
    painter.drawEllipse(QPointF(), 10, 10);
}

void paintInkBomb(QPainter& painter) {
    painter.setBrush(Qt::black);
    painter.drawEllipse(QPointF(-3, 4), 17, 17);
    painter.drawLine(QLineF(5, -6, 18, -19));
    painter.setPen(QPen(Qt::black, 2.5));
    painter.drawLine(QLineF(12, -25, 25, -13));
    painter.drawLine(QLineF(18, -19, 25, -26));
}

void paintInkTrack(QPainter& painter, const InkTrack& track) {
    // So that tracks along one row or column do not hide each other.
    const double shift = (track.number % 3 - 1) * 10;
    QPolygonF line;
    for (const Cell cell : track.cells)
        line << cellCentre(cell) + QPointF(shift, shift);
    // The arrow's tip is at the edge of the last cell's exit.
    const QPointF way = (line.last() - line[line.size() - 2]) / cellSize;
    line.last() =
        cellCentre(track.cells.back()) - way * 36 + QPointF(way.y() * way.y(), way.x() * way.x()) * shift;
    const QPointF side(way.y() * 11, -way.x() * 11);
    // A white edge shows which line lies on top where two cross.
    for (const QPen& pen : {roundPen(Qt::white, 11), roundPen(Qt::black, 5)}) {
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    painter.drawPolygon(
        QPolygonF({line.last() + way * 12, line.last() - way * 8 + side, line.last() - way * 8 - side}));
}

} // namespace

void paintInkTile(QPainter& painter, QPointF centre, Tile tile, const Label& label) {
    const PainterScope scope(painter);
    painter.translate(centre);
    painter.setPen(QPen(Qt::black, 4.5, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.setBrush(Qt::white);
    if (tile == Tile::Wall) {
        painter.setPen(QPen(inkBorder, 1.5));
        painter.setBrush(inkWall);
        painter.drawRect(QRectF(-cellSize / 2, -cellSize / 2, cellSize, cellSize));
    } else if (tile == Tile::Box) {
        paintInkBox(painter, label);
    } else if (tile == Tile::Bomb) {
        paintInkBomb(painter);
    } else if (holdsExit(tile)) {
        paintInkExit(painter, label);
    }
    if (holdsCar(tile)) {
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygonF({{-16, -17}, {19, 0}, {-16, 17}, {-8, 0}}));
    }
}

void paintInkStartZone(QPainter& painter, Bitboard cells) {
    QPen dashes(Qt::black, 4, Qt::CustomDashLine, Qt::FlatCap);
    dashes.setDashPattern({2.5, 1.5});
    painter.strokePath(outlineOf(cells), dashes);
}

void paintInkBoard(QPainter& painter, const Grid& grid, Bitboard startZone,
                   const std::vector<InkTrack>& tracks) {
    const PainterScope scope(painter);
    const Bitboard walls = grid.cellsWith(Tile::Wall);
    painter.setPen(QPen(inkGridLine, 1.2));
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : grid.area() - walls)
        painter.drawRect(cellRect(cell));
    for (const Cell cell : walls& grid.interior())
        paintInkTile(painter, cellCentre(cell), Tile::Wall);
    painter.setBrush(inkBorder);
    for (const Cell cell : walls - grid.interior())
        painter.drawRect(cellRect(cell));
    paintInkStartZone(painter, startZone & grid.interior());

    // The pieces lie on the tracks, so that their labels can be read.
    for (const InkTrack& track : tracks)
        paintInkTrack(painter, track);
    for (const Cell cell : grid.area() - walls)
        paintInkTile(painter, cellCentre(cell), grid.tile(cell), grid.label(cell));
    for (const InkTrack& track : tracks) {
        const QPointF corner = cellCentre(track.cells.front()) - QPointF(31, 31);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(Qt::black);
        painter.drawEllipse(corner, 20, 20);
        paintText(painter, corner, QString::number(track.number), 29, Qt::white, 32);
    }

    for (int x = 0; x < grid.width(); ++x)
        paintText(painter, {(x + 0.5) * cellSize, -inkRulerSize / 2}, QString::number(x), 28, Qt::black);
    for (int y = 0; y < grid.height(); ++y)
        paintText(painter, {-inkRulerSize / 2 - 2, (y + 0.5) * cellSize}, QString::number(y), 28, Qt::black);
}

} // namespace sokoscope
