#include "shell/turn_choice.h"

#include "canvas/board_painter.h"
#include "canvas/theme.h"

#include <QPainter>

#include <algorithm>

namespace sokoscope {

namespace {

/// Seven pixels to a cell: enough to tell the two turns apart, and the banner stays low.
constexpr QSize turnBoardSize(7 * maxWidth, 7 * maxHeight);
constexpr int turnPadding = 4;

} // namespace

TurnChoice::TurnChoice(const Grid& grid, const QString& caption, QWidget* parent)
    : QAbstractButton(parent), m_grid(grid) {
    setText(caption);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize TurnChoice::sizeHint() const {
    const int caption = fontMetrics().horizontalAdvance(text()) + fontMetrics().height() + turnPadding;
    return {std::max(turnBoardSize.width(), caption) + 2 * turnPadding,
            turnBoardSize.height() + fontMetrics().height() + 3 * turnPadding};
}

void TurnChoice::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor fill = isChecked() ? theme.accent : theme.base;
    const QColor ink = isChecked() ? inkOn(fill) : theme.text;
    painter.setBrush(fill);
    if (hasFocus())
        painter.setPen(QPen(theme.text, 2, Qt::DotLine));
    else
        painter.setPen(isChecked() || underMouse() ? theme.accent : theme.line);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawImage(QPoint((width() - turnBoardSize.width()) / 2, turnPadding),
                      thumbnail(m_grid, theme, turnBoardSize, devicePixelRatio()));

    // A radio button's dot, so that the choice does not show by colour alone.
    const int line = fontMetrics().height();
    const int left = (width() - line - fontMetrics().horizontalAdvance(text())) / 2;
    const QRectF dot(left, height() - turnPadding - line, line, line);
    painter.setPen(ink);
    painter.drawText(dot.adjusted(line + 1, 0, width(), 0), Qt::AlignVCenter, text());
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(dot.center(), 0.3 * line, 0.3 * line);
    if (isChecked()) {
        painter.setBrush(ink);
        painter.drawEllipse(dot.center(), 0.14 * line, 0.14 * line);
    }
}

} // namespace sokoscope
