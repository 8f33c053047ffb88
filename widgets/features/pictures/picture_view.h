#pragma once

#include "features/pictures/map_picture.h"

#include <QWidget>

#include <optional>

namespace sokoscope {

/// The picture as it was taken, with the grid on it and a handle at each corner.
class PictureView : public QWidget {
    Q_OBJECT

public:
    /// The session must have a picture.
    explicit PictureView(MapSession& session);

    /// Otherwise it shows the board and a margin.
    void setShowsWholePicture(bool whole);

    // In the widget.
    QPointF pointOfPixel(QPointF pixel) const { return pixelsToView().map(pixel); }

    QPointF pointOfCorner(int corner) const { return pointOfPixel(m_picture.corners().points[corner]); }

    QPointF pointOfCell(Cell cell) const;

signals:
    void cellClicked(sokoscope::Cell cell);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QTransform pixelsToView; ///< Kept, since the notes below the view may change its height.
        QPointF grip;            ///< From the pointer to its corner.
        Gesture gesture = Gesture::None;
        bool moved = false;
    };

    QTransform pixelsToView() const;
    QTransform cellsToView() const;
    std::optional<int> cornerAt(QPointF point) const;
    std::optional<Cell> cellUnder(QPointF point) const;

    QRectF wantedFrame() const;
    void followPicture();
    bool usesKey(const QKeyEvent& event) const;
    bool moveCornerTo(QPointF point, Gesture gesture);

    void paintImage(QPainter& painter) const;
    void paintCells(QPainter& painter) const;
    void paintHandles(QPainter& painter) const;

    MapSession& m_session;
    MapPicture& m_picture;
    QRectF m_frame; ///< The part of the picture that is fitted into the view.
    bool m_whole = false;
    int m_corner = 0; ///< The one that was last chosen.
    std::optional<Drag> m_drag;
    std::optional<Cell> m_pressedCell;
    Gesture m_nudge = Gesture::None;
};

} // namespace sokoscope
