#include "common/side_by_side.h"

#include "canvas/theme.h"

#include <QPainter>

namespace sokoscope {

SideBySide::SideBySide(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Compared boards"));
}

void SideBySide::setBoards(const QList<QWidget*>& boards, QSizeF shape) {
    qDeleteAll(std::exchange(m_boards, boards));
    m_captions.clear();
    m_shape = shape;
    for (QWidget* board : boards) {
        board->setParent(this);
        board->show();
    }
    arrange();
}

void SideBySide::setCaption(int index, const QString& name, const QString& detail) {
    m_captions.resize(std::max<qsizetype>(m_captions.size(), index + 1));
    m_captions[index] = {name, detail};
    if (index < count())
        board(index)->setAccessibleName(name);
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
        const QSize room((width() - gap) / tried - gap,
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
    for (int index = 0; count() > 0 && index < m_captions.size(); ++index) {
        const QRect below = board(std::min(index, count() - 1))->geometry();
        const int sharers = count() == 1 ? static_cast<int>(m_captions.size()) : 1;
        const int share = below.width() / sharers;
        const QRect caption(below.x() + index % sharers * share, below.y() - captionHeight(), share,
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
        write(m_captions[index].name, 0, theme.text);
        write(m_captions[index].detail, 1, theme.mutedText);
    }
}

} // namespace sokoscope
