#include "features/pictures/picture_overlays.h"

#include "canvas/board_painter.h"
#include "canvas/marks.h"
#include "canvas/painter_scope.h"

#include <QPainter>

namespace sokoscope {

namespace {

constexpr QSize boardCells(maxWidth, maxHeight);

bool isComparing(const MapSession& session, const MapPicture& picture) {
    return picture.isShown() && picture.fitsMap() && session.view().mode() == Mode::Edit;
}

} // namespace

PictureOverlay::PictureOverlay(MapSession& session)
    : m_session(session), m_picture(session.part<MapPicture>()) {
    connect(&m_picture, &MapPicture::pictureChanged, this, &PictureOverlay::straighten);
    connect(&m_picture, &MapPicture::changed, this, [this] {
        if (m_picture.corners() != m_straightCorners)
            straighten();
        emit changed();
    });
    straighten();
}

void PictureOverlay::straighten() {
    constexpr int cellPixels = 48;
    if (!m_picture.picture())
        return;
    m_straightCorners = m_picture.corners();
    m_straight = QImage(boardCells * cellPixels, QImage::Format_RGB32);
    m_straight.fill(Qt::black);
    QPainter painter(&m_straight);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(m_straightCorners.cellsToPixels().value_or(QTransform()).inverted() *
                         QTransform::fromScale(cellPixels, cellPixels));
    painter.drawImage(0, 0, m_picture.picture()->image());
}

void PictureOverlay::paint(QPainter& painter, const Theme& theme) const {
    if (!isComparing(m_session, m_picture))
        return;
    const QRectF board = boardRect(boardCells);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(board, m_straight);
    // A wash of the floor's colour keeps the pieces readable on it.
    painter.fillRect(board, withAlpha(theme.floor, 0.25));
    painter.setPen(QPen(withAlpha(Qt::white, 0.55), 1.5));
    for (int x = 1; x < maxWidth; ++x)
        painter.drawLine(QLineF(x * cellSize, 0, x * cellSize, board.height()));
    for (int y = 1; y < maxHeight; ++y)
        painter.drawLine(QLineF(0, y * cellSize, board.width(), y * cellSize));

    constexpr double wallScale = 0.55;
    for (const Cell cell : m_session.document().grid().cellsWith(Tile::Wall)) {
        const PainterScope scope(painter);
        painter.translate(cellCentre(cell) * (1 - wallScale));
        painter.scale(wallScale, wallScale);
        paintWallBlock(painter, theme, cell);
        // The picture's walls are grey too.
        painter.setPen(roundPen(theme.border, 5));
        painter.drawRoundedRect(cellRect(cell), 5, 5);
    }
}

DoubtOverlay::DoubtOverlay(MapSession& session) : m_session(session), m_picture(session.part<MapPicture>()) {
    connect(&m_picture, &MapPicture::changed, this, &Overlay::changed);
}

void DoubtOverlay::paint(QPainter& painter, const Theme& /*theme*/) const {
    if (!isComparing(m_session, m_picture))
        return;
    for (const Cell cell : m_picture.doubtful()) {
        painter.setPen(roundPen(doubtColour, 5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(cellRect(cell).adjusted(3, 3, -3, -3));
        paintBadge(painter, cellRect(cell).topRight() + QPointF(-14, 14), QStringLiteral("?"), doubtColour,
                   28);
    }
}

} // namespace sokoscope
