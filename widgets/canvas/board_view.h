#pragma once

#include "canvas/board_geometry.h"

#include <QElapsedTimer>
#include <QGraphicsView>

namespace sokoscope {

/// The mouse, in terms of the board.
struct Pointer {
    Cell nearest; ///< The cell under it, or the nearest while it is off the board.
    bool onBoard = false;
    Qt::MouseButton button = Qt::NoButton;
    Qt::KeyboardModifiers modifiers;
    bool doubleClick = false;
};

/// A view of a board with rulers, which zooms at the pointer, pans, and fits the board until it is zoomed.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    /// Left free beside a fitted board, where the view is wide enough.
    static constexpr int legendRoom = 176;
    /// What the legend needs. It may lie over the border, where it hides nothing.
    static constexpr int leastLegendRoom = 132;

    explicit BoardView(QWidget* parent = nullptr);

    QSize boardSize() const { return m_cells; }

    /// In device-independent pixels.
    double cellPixels() const { return transform().m11() * cellSize; }

    /// The cell's centre in the viewport.
    QPoint pointOf(Cell cell) const { return mapFromScene(cellCentre(cell)); }

    void fit();
    void zoomBy(double factor);

    /// Pans as little as brings the cell into sight.
    void reveal(Cell cell);

protected:
    void setBoardSize(QSize cells);

    /// Its row and column stand out on the rulers.
    void setRulerCell(std::optional<Cell> cell);

    virtual void pointerPressed(const Pointer& pointer) = 0;
    virtual void pointerMoved(const Pointer& pointer) = 0;
    virtual void pointerReleased(const Pointer& pointer) = 0;
    virtual void pointerLeft() = 0;

    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    Pointer pointerOf(const QMouseEvent& event) const;
    void zoomAt(QPointF anchor, double factor);
    void place(double pixels, QPointF origin);

    QSize m_cells{maxWidth, maxHeight};
    QPointF m_origin; ///< Where the board's top left corner is in the viewport.
    bool m_fitted = true;
    std::optional<Cell> m_rulerCell;
    std::optional<QPointF> m_panFrom;
    QElapsedTimer m_sinceActivation;
};

} // namespace sokoscope
