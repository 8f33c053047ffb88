#include "panels/compare/side_by_side.h"

#include "canvas/theme.h"

#include <QPainter>

namespace sokoscope {

SideBySide::SideBySide(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Compared boards"));
}

void SideBySide::setBoards(const QList<QWidget*>& boards, QSizeF shape) {
    for (const Frame& frame : m_frames)
        delete frame.board;
    m_frames.clear();
    m_shape = shape;
    for (QWidget* board : boards) {
        board->setParent(this);
        board->show();
        m_frames.push_back({board});
    }
    arrange();
}

void SideBySide::setCaption(int index, const QString& name, const QString& detail) {
    m_frames[index].name = name;
    m_frames[index].detail = detail;
    m_frames[index].board->setAccessibleName(name);
    update();
}

void SideBySide::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SideBySide::arrange() {
    constexpr int gap = 10;
    const auto rowsFor = [this](int columns) { return (count() + columns - 1) / columns; };
    QSize size(0, 0);
    int columns = 1;
    for (int tried = 1; tried <= count(); ++tried) {
        const QSizeF room((width() - gap) / tried - gap,
                          (height() - gap) / rowsFor(tried) - gap - captionHeight());
        const QSize fitted = m_shape.scaled(room, Qt::KeepAspectRatio).toSize();
        if (fitted.width() > size.width()) {
            size = fitted;
            columns = tried;
        }
    }
    const QSize pitch = size + QSize(gap, gap + captionHeight());
    const QPoint origin((width() - columns * pitch.width() + gap) / 2,
                        (height() - rowsFor(columns) * pitch.height() + gap) / 2 + captionHeight());
    for (int index = 0; index < count(); ++index)
        board(index)->setGeometry(
            {origin + QPoint(index % columns * pitch.width(), index / columns * pitch.height()), size});
    update();
}

void SideBySide::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    const int line = fontMetrics().height();
    for (int index = 0; index < count(); ++index) {
        const Frame& frame = m_frames[index];
        const QRect caption(frame.board->x(), frame.board->y() - captionHeight(), frame.board->width(),
                            2 * line);
        painter.fillRect(QRect(caption.topLeft(), QSize(5, caption.height())), theme.seriesColour(index));
        const auto write = [&](const QString& text, int row, const QColor& colour) {
            QFont lineFont = font();
            lineFont.setBold(row == 0);
            painter.setFont(lineFont);
            painter.setPen(colour);
            const QRect place(caption.left() + 11, caption.top() + row * line, caption.width() - 11, line);
            painter.drawText(place, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
        };
        write(frame.name, 0, theme.text);
        write(frame.detail, 1, theme.mutedText);
    }
}

} // namespace sokoscope
