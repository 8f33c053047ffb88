#include "features/sets/level_picture.h"

#include "canvas/board_painter.h"
#include "canvas/marks.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace sokoscope {

bool acceptMapDrop(QDropEvent& event) {
    if (!event.mimeData()->hasUrls() && !event.mimeData()->hasText())
        return false;
    event.setDropAction(Qt::CopyAction);
    event.accept();
    return true;
}

LevelPicture::LevelPicture() {
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAcceptDrops(true);
    setObjectName("level.picture");
    setToolTip(tr("Double-click to edit. Drop a map's file here to replace the level."));
}

void LevelPicture::setBoard(const Grid& grid, Bitboard startZone, Bitboard faults) {
    if (grid == m_grid && startZone == m_startZone && faults == m_faults)
        return;
    m_grid = grid;
    m_startZone = startZone;
    m_faults = faults;
    update();
}

void LevelPicture::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const QSize cells(m_grid.width(), m_grid.height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitTransform(cells, rect()));
    paintFloorAndWalls(painter, theme, cells, m_grid.cellsWith(Tile::Wall));
    paintRegion(painter, m_startZone & m_grid.area(), theme.good, Qt::DashLine);
    paintPieces(painter, theme, m_grid);
    paintRegion(painter, m_faults, theme.danger);
    if (!m_isDropTarget)
        return;
    painter.resetTransform();
    painter.fillRect(rect(), withAlpha(theme.accent, 0.8));
    painter.setPen(inkOn(theme.accent));
    painter.drawText(rect(), Qt::AlignCenter, tr("Replace this level"));
}

void LevelPicture::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit doubleClicked();
}

void LevelPicture::dragEnterEvent(QDragEnterEvent* event) {
    setDropTarget(acceptMapDrop(*event));
}

void LevelPicture::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    setDropTarget(false);
}

void LevelPicture::dropEvent(QDropEvent* event) {
    setDropTarget(false);
    if (acceptMapDrop(*event))
        emit dropped(*event->mimeData());
}

void LevelPicture::setDropTarget(bool isTarget) {
    m_isDropTarget = isTarget;
    update();
}

} // namespace sokoscope
