#include "canvas/board_view.h"

#include "canvas/painter_scope.h"
#include "canvas/rulers.h"

#include <QMouseEvent>

#include <cmath>

namespace sokoscope {

namespace {

constexpr double marginPixels = 10;
constexpr double smallestCell = 8;
constexpr double largestFittedCell = 110;
constexpr double largestCell = 320;

} // namespace

BoardView::BoardView(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    setMinimumSize(240, 160);
    // A Chinese input method would turn $ into ￥.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
}

void BoardView::setBoardSize(QSize cells) {
    if (std::exchange(m_cells, cells) != cells)
        fit();
}

void BoardView::setRulerCell(std::optional<Cell> cell) {
    m_rulerCell = cell;
    viewport()->update();
}

void BoardView::fit() {
    m_fitted = true;
    QRectF room =
        QRectF(viewport()->rect()).adjusted(rulerPixels + 4, rulerPixels, -marginPixels, -marginPixels);
    // The board gives way to the legend, unless it is small already.
    constexpr double roomyCell = 40;
    const double besideLegend =
        (viewport()->width() - leastLegendRoom - room.left()) / std::max(1, m_cells.width() - 1);
    const double exact = std::min({room.width() / m_cells.width(), room.height() / m_cells.height(),
                                   std::max(besideLegend, roomyCell)});
    // Whole device pixels to a cell keep every edge crisp.
    const double pixels =
        std::floor(std::clamp(exact, smallestCell, largestFittedCell) * devicePixelRatioF()) /
        devicePixelRatioF();
    const QSizeF board = QSizeF(m_cells) * pixels;
    const double spare = std::max(0.0, room.width() - board.width());
    const double left = std::clamp(spare - legendRoom, 0.0, spare / 2);
    place(pixels, {room.left() + left, room.center().y() - board.height() / 2});
}

void BoardView::zoomBy(double factor) {
    zoomAt(QRectF(viewport()->rect()).center(), factor);
}

void BoardView::zoomAt(QPointF anchor, double factor) {
    const double pixels = std::clamp(cellPixels() * factor, smallestCell, largestCell);
    m_fitted = false;
    place(pixels, anchor - (anchor - m_origin) * pixels / cellPixels());
}

void BoardView::reveal(Cell cell) {
    const double inset = cellPixels() / 2;
    const QRectF room =
        QRectF(viewport()->rect()).adjusted(rulerPixels + inset, rulerPixels + inset, -inset, -inset);
    const QPointF point = pointOf(cell);
    if (m_fitted || room.isEmpty() || room.contains(point))
        return;
    const QPointF nearest(std::clamp(point.x(), room.left(), room.right()),
                          std::clamp(point.y(), room.top(), room.bottom()));
    place(cellPixels(), m_origin + nearest - point);
}

void BoardView::place(double pixels, QPointF origin) {
    // A strip of the board always stays in sight.
    constexpr double strip = 48;
    const QSizeF board = QSizeF(m_cells) * pixels;
    m_origin = {std::max(strip - board.width(), std::min(origin.x(), viewport()->width() - strip)),
                std::max(strip - board.height(), std::min(origin.y(), viewport()->height() - strip))};
    // The scene's rectangle only marks the view's top left corner, which frees panning from scroll bars.
    const double scale = pixels / cellSize;
    setTransform(QTransform::fromScale(scale, scale));
    setSceneRect(QRectF(-QPointF(m_origin.toPoint()) / scale, QSizeF(1, 1)));
    viewport()->update();
}

Pointer BoardView::pointerOf(const QMouseEvent& event) const {
    const QPointF point = mapToScene(event.position().toPoint());
    const auto clamped = [](double units, int cells) {
        return static_cast<int>(std::clamp(units / cellSize, 0.0, cells - 1.0));
    };
    return {Cell(clamped(point.x(), m_cells.width()), clamped(point.y(), m_cells.height())),
            cellAt(point, m_cells).has_value(), event.button(), event.modifiers(),
            event.type() == QEvent::MouseButtonDblClick};
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        pointerLeft();
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture->position(), 1 + gesture->value());
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::changeEvent(QEvent* event) {
    // Only the pointer over the board can have been what activated the window.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && viewport()->underMouse())
        m_sinceActivation.start();
    QGraphicsView::changeEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        fit();
    else
        place(cellPixels(), m_origin);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    const bool fromTouchpad = event->phase() != Qt::NoScrollPhase && !event->pixelDelta().isNull();
    if (fromTouchpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        m_fitted = false;
        place(cellPixels(), m_origin + event->pixelDelta());
    } else {
        zoomAt(event->position(), std::pow(1.15, event->angleDelta().y() / 120.0));
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    constexpr int activationClickMs = 120;
    const bool onlyActivates =
        !isActiveWindow() || (m_sinceActivation.isValid() && m_sinceActivation.elapsed() < activationClickMs);
    m_sinceActivation.invalidate();
    const Pointer pointer = pointerOf(*event);
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton ||
        (left && (!pointer.onBoard || event->modifiers().testFlag(Qt::ControlModifier)))) {
        m_panFrom = event->position();
        viewport()->setCursor(Qt::ClosedHandCursor);
        if (!left || pointer.onBoard)
            return;
    }
    if (!onlyActivates)
        pointerPressed(pointer);
}

void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_panFrom) {
        pointerMoved(pointerOf(*event));
        return;
    }
    m_fitted = false;
    place(cellPixels(), m_origin + event->position() - *m_panFrom);
    m_panFrom = event->position();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_panFrom, std::nullopt))
        viewport()->unsetCursor();
    pointerReleased(pointerOf(*event));
}

void BoardView::drawBackground(QPainter* painter, const QRectF& rect) {
    const PainterScope scope(*painter);
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(rect.adjusted(-cellSize, -cellSize, cellSize, cellSize), Theme::current().backdrop);
}

void BoardView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const PainterScope scope(*painter);
    const QRectF board = viewportTransform().mapRect(boardRect(m_cells));
    painter->resetTransform();
    painter->setFont(font());
    paintRulers(*painter, Theme::current(), board, m_cells, m_rulerCell);
}

} // namespace sokoscope
