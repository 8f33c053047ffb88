#include "common/side_by_side.h"

#include "canvas/theme.h"

#include <QMouseEvent>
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

void SideBySide::setSelected(int index) {
    m_selected = index;
    update();
}

QRect SideBySide::captionRect(int index) const {
    const QRect below = board(std::min(index, count() - 1))->geometry();
    const int sharers = count() == 1 ? static_cast<int>(m_captions.size()) : 1;
    const int share = below.width() / sharers;
    return {below.x() + index % sharers * share, below.y() - captionHeight(), share,
            2 * fontMetrics().height()};
}

void SideBySide::mousePressEvent(QMouseEvent* event) {
    for (int index = 0; count() > 0 && index < m_captions.size(); ++index)
        if (captionRect(index).contains(event->position().toPoint()))
            emit captionClicked(index);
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
        const QRect caption = captionRect(index);
        const QColor series = theme.seriesColour(index);
        const bool selected = index == m_selected;
        if (selected)
            painter.fillRect(
                (count() > 1 ? caption | board(index)->geometry() : caption).adjusted(-4, -3, 4, 4), series);
        painter.fillRect(QRect(caption.topLeft(), QSize(5, caption.height())), series);
        const auto write = [&](const QString& text, int row, const QColor& colour) {
            QFont lineFont = font();
            lineFont.setBold(row == 0);
            painter.setFont(lineFont);
            painter.setPen(colour);
            const QRect place(caption.left() + 11, caption.top() + row * line, caption.width() - 11, line);
            painter.drawText(place, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
        };
        write(m_captions[index].name, 0, selected ? inkOn(series) : theme.text);
        write(m_captions[index].detail, 1, selected ? inkOn(series) : theme.mutedText);
    }
}

} // namespace sokoscope
