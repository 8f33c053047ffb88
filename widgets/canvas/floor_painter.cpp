#include "canvas/board_painter.h"
#include "canvas/painter_scope.h"

namespace sokoscope {

namespace {

void paintFloor(QPainter& painter, const Theme& theme, QSize cells) {
    const QRectF board = boardRect(cells);
    painter.fillRect(board, theme.floor);
    for (const Cell cell : Bitboard::rectangle(0, 0, cells.width() - 1, cells.height() - 1))
        if ((cell.x() + cell.y()) % 2 == 1)
            painter.fillRect(cellRect(cell), theme.floorAlternate);
    painter.setPen(QPen(theme.gridLine, 1));
    for (int x = 1; x < cells.width(); ++x)
        painter.drawLine(QLineF(x * cellSize, 0, x * cellSize, board.height()));
    for (int y = 1; y < cells.height(); ++y)
        painter.drawLine(QLineF(0, y * cellSize, board.width(), y * cellSize));
}

} // namespace

void paintWallBlock(QPainter& painter, const Theme& theme, Cell cell) {
    const QRectF block = cellRect(cell).adjusted(1, 1, -1, -1);
    const QRectF face = block.adjusted(0, 0, 0, -5);
    const PainterScope scope(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wallEdge);
    painter.drawRoundedRect(block, 5, 5);
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(face, 5, 5);

    // Brickwork sets the walls that a bomb can take apart from the border, which it cannot.
    const double course = face.height() / 3;
    painter.setPen(QPen(withAlpha(theme.wallEdge, 0.45), 1.4, Qt::SolidLine, Qt::FlatCap));
    for (int row = 0; row < 3; ++row) {
        const double top = face.top() + row * course;
        if (row > 0)
            painter.drawLine(QLineF(face.left(), top, face.right(), top));
        for (int quarter = row == 1 ? 1 : 2; quarter < 4; quarter += 2) {
            const double x = face.left() + face.width() * quarter / 4;
            painter.drawLine(QLineF(x, top, x, top + course));
        }
    }
}

void paintFloorAndWalls(QPainter& painter, const Theme& theme, QSize cells, Bitboard walls) {
    const Bitboard interior = Bitboard::rectangle(1, 1, cells.width() - 2, cells.height() - 2);
    const PainterScope scope(painter);
    paintFloor(painter, theme, cells);
    painter.fillPath(outlineOf(walls - interior), theme.border);
    painter.setPen(QPen(blend(theme.border, Qt::white, 0.07), 1));
    painter.setBrush(Qt::NoBrush);
    for (const Cell cell : walls - interior)
        painter.drawRoundedRect(cellRect(cell).adjusted(4, 4, -4, -4), 4, 4);
    for (const Cell cell : walls& interior)
        paintWallBlock(painter, theme, cell);
}

} // namespace sokoscope
