#include "features/pictures/picture_view.h"

#include "canvas/board_geometry.h"
#include "canvas/edit_tool.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace sokoscope {

namespace {

/// Leaves room for a handle at the very corner of the picture.
constexpr int viewMargin = 12;
constexpr double gripPixels = 16;

QRectF boundsOf(const pictures::Corners& corners) {
    return QPolygonF(QList<QPointF>(corners.points.begin(), corners.points.end())).boundingRect();
}

} // namespace

PictureView::PictureView(MapSession& session) : m_session(session), m_picture(session.part<MapPicture>()) {
    setObjectName("picture.view");
    setAccessibleName(tr("Picture"));
    setAccessibleDescription(tr("The keys 1 to 4 choose a corner, and the arrows move it."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setMinimumSize(120, 120);
    connect(&m_picture, &MapPicture::changed, this, &PictureView::followPicture);
    connect(&m_picture, &MapPicture::pictureChanged, this, [this] { m_frame = wantedFrame(); });
    for (const auto signal : {&ViewState::hoveredCellChanged, &ViewState::selectionChanged})
        connect(&session.view(), signal, this, qOverload<>(&QWidget::update));
    m_frame = wantedFrame();
}

void PictureView::setShowsWholePicture(bool whole) {
    m_whole = whole;
    m_frame = wantedFrame();
    update();
}

QRectF PictureView::wantedFrame() const {
    constexpr double marginShare = 0.06;
    const QRectF board = boundsOf(m_picture.corners());
    const QRectF all = board | QRectF(m_picture.picture()->image().rect());
    const double margin = marginShare * std::max(board.width(), board.height());
    return m_whole ? all : board.adjusted(-margin, -margin, margin, margin) & all;
}

void PictureView::followPicture() {
    // The picture stays still under a drag, and after a small change.
    constexpr double smallestShare = 0.6;
    const QRectF board = boundsOf(m_picture.corners());
    const QRectF wanted = wantedFrame();
    const bool small =
        std::max(wanted.width() / m_frame.width(), wanted.height() / m_frame.height()) < smallestShare;
    if (!m_drag && (small || !m_frame.contains(board)))
        m_frame = wanted;
    update();
}

QTransform PictureView::pixelsToView() const {
    if (m_drag)
        return m_drag->pixelsToView;
    const double scale = std::min((width() - 2 * viewMargin) / m_frame.width(),
                                  (height() - 2 * viewMargin) / m_frame.height());
    const QPointF shift = QRectF(rect()).center() - m_frame.center() * scale;
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

QTransform PictureView::cellsToView() const {
    return m_picture.corners().cellsToPixels().value_or(QTransform()) * pixelsToView();
}

QPointF PictureView::pointOfCell(Cell cell) const {
    return cellsToView().map(cellCentre(cell) / cellSize);
}

std::optional<int> PictureView::cornerAt(QPointF point) const {
    const auto distance = [&](int corner) { return QLineF(point, pointOfCorner(corner)).length(); };
    const int nearest = std::min({0, 1, 2, 3}, [&](int a, int b) { return distance(a) < distance(b); });
    return distance(nearest) <= gripPixels ? std::optional(nearest) : std::nullopt;
}

std::optional<Cell> PictureView::cellUnder(QPointF point) const {
    const QPointF inCells = cellsToView().inverted().map(point);
    if (!m_picture.fitsMap() || !QRectF(0, 0, maxWidth, maxHeight).contains(inCells))
        return std::nullopt;
    return cellAt(inCells * cellSize, {maxWidth, maxHeight});
}

bool PictureView::moveCornerTo(QPointF point, Gesture gesture) {
    const QPointF inView(std::clamp<double>(point.x(), 0, width()),
                         std::clamp<double>(point.y(), 0, height()));
    pictures::Corners corners = m_picture.corners();
    corners.points[m_corner] = pixelsToView().inverted().map(inView);
    return m_picture.moveCorners(corners, gesture);
}

void PictureView::mousePressEvent(QMouseEvent* event) {
    if (m_drag)
        return;
    const std::optional<int> corner = cornerAt(event->position());
    if (corner && event->button() == Qt::LeftButton) {
        m_corner = *corner;
        m_drag = Drag{pixelsToView(), pointOfCorner(m_corner) - event->position(),
                      m_session.document().newGesture()};
        m_nudge = Gesture::None;
        setFocus();
        update();
    } else {
        m_pressedCell = cellUnder(event->position());
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag) {
        m_drag->moved |= moveCornerTo(event->position() + m_drag->grip, m_drag->gesture);
        return;
    }
    const bool onCorner = cornerAt(event->position()).has_value();
    setCursor(onCorner ? Qt::SizeAllCursor : Qt::ArrowCursor);
    m_session.view().setHoveredCell(onCorner ? std::nullopt : cellUnder(event->position()));
}

void PictureView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_drag && event->button() == Qt::LeftButton) {
        m_drag.reset();
        followPicture();
    } else if (const std::optional<Cell> cell = std::exchange(m_pressedCell, std::nullopt);
               cell && cell == cellUnder(event->position())) {
        emit cellClicked(*cell);
    }
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    m_session.view().setHoveredCell(std::nullopt);
}

bool PictureView::usesKey(const QKeyEvent& event) const {
    if (m_drag)
        return true;
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
           (directionOfKey(event.key()) || (event.key() >= Qt::Key_1 && event.key() <= Qt::Key_4));
}

bool PictureView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && usesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PictureView::keyPressEvent(QKeyEvent* event) {
    constexpr double nudgePixels = 1;
    constexpr double longNudgePixels = 8;
    if (!usesKey(*event)) {
        event->ignore();
    } else if (m_drag) {
        if (event->key() == Qt::Key_Escape && std::exchange(m_drag, std::nullopt)->moved)
            m_session.document().undoStack().undo();
    } else if (const std::optional<Direction> direction = directionOfKey(event->key())) {
        // A key that is held down makes one undo step.
        if (!event->isAutoRepeat() || m_nudge == Gesture::None)
            m_nudge = m_session.document().newGesture();
        const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? longNudgePixels : nudgePixels;
        moveCornerTo(pointOfCorner(m_corner) + unitVector(*direction) * pixels, m_nudge);
    } else {
        m_corner = event->key() - Qt::Key_1;
        update();
    }
}

} // namespace sokoscope
