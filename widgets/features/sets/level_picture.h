#pragma once

#include "rules/grid.h"

#include <QWidget>

class QMimeData;

namespace sokoscope {

/// A level's board, with its start zone and the cells at fault. A map that is dropped on it replaces the
/// level.
class LevelPicture : public QWidget {
    Q_OBJECT

public:
    LevelPicture();

    void setBoard(const Grid& grid, Bitboard startZone, Bitboard faults);

    int heightForWidth(int width) const override { return width * maxHeight / maxWidth; }

signals:
    void doubleClicked();
    void dropped(const QMimeData& data);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setDropTarget(bool isTarget);

    Grid m_grid = Grid();
    Bitboard m_startZone;
    Bitboard m_faults;
    bool m_isDropTarget = false;
};

/// Takes files or text, and always as a copy, since a move would make the other program delete them.
bool acceptMapDrop(QDropEvent& event);

} // namespace sokoscope
