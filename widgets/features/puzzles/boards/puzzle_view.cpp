#include "features/puzzles/boards/puzzle_view.h"

#include <QPainter>

#include <algorithm>

namespace sokoscope::puzzles {

PuzzleView::PuzzleView(PuzzleKind kind, std::function<Scene()> scene, QWidget* parent)
    : QWidget(parent), m_kind(kind), m_scene(std::move(scene)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QTransform PuzzleView::boardTransform() const {
    constexpr double largestScale = 2.6;
    const QRectF bounds = puzzleBounds(m_kind);
    const double scale =
        std::min({0.96 * width() / bounds.width(), 0.96 * height() / bounds.height(), largestScale});
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-bounds.center().x(), -bounds.center().y());
}

void PuzzleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().backdrop);
    painter.setTransform(boardTransform());
    paintPuzzle(painter, Theme::current(), m_scene());
}

} // namespace sokoscope::puzzles
