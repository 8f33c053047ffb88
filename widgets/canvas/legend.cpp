#include "canvas/legend.h"

#include "canvas/painter_scope.h"
#include "text/object_names.h"

namespace sokoscope {

namespace {

constexpr int legendPadding = 8;
constexpr int legendTextLeft = 32;
constexpr int legendRowGap = 4;

void paintSwatch(QPainter& painter, const LegendEntry& entry, QPointF centre) {
    const QRectF square(centre - QPointF(6, 6), QSizeF(12, 12));
    painter.setPen(roundPen(entry.colour, 1.4));
    painter.setBrush(withAlpha(entry.colour, 0.25));
    switch (entry.swatch) {
    case LegendEntry::Swatch::Region: painter.drawRoundedRect(square, 2, 2); break;
    case LegendEntry::Swatch::Hatching:
        painter.drawLine(square.bottomLeft(), square.topRight());
        painter.drawLine(centre - QPointF(6, 0), centre - QPointF(0, 6));
        painter.drawLine(centre + QPointF(6, 0), centre + QPointF(0, 6));
        break;
    case LegendEntry::Swatch::Line:
    case LegendEntry::Swatch::DashedLine:
        painter.setPen(roundPen(entry.colour, 2.5,
                                entry.swatch == LegendEntry::Swatch::Line ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(centre - QPointF(8, 0), centre + QPointF(8, 0));
        break;
    case LegendEntry::Swatch::Dot:
        painter.setBrush(entry.colour);
        painter.drawEllipse(centre, 4.5, 4.5);
        break;
    }
}

} // namespace

Legend::Legend(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAccessibleName(tr("Legend"));
    QFont small = font();
    small.setPixelSize(12);
    setFont(small);
    hide();
}

void Legend::setEntries(std::vector<LegendEntry> entries) {
    if (entries == m_entries)
        return;
    m_entries = std::move(entries);
    arrange();
}

void Legend::setRoom(int width) {
    if (width == maximumWidth())
        return;
    setFixedWidth(width);
    arrange();
}

void Legend::arrange() {
    int height = 2 * legendPadding - legendRowGap;
    QStringList texts;
    for (const LegendEntry& entry : m_entries) {
        height += heightOf(entry) + legendRowGap;
        texts << entry.text;
    }
    setAccessibleDescription(texts.join(u'\n'));
    setFixedHeight(height);
    setVisible(!m_entries.empty());
    update();
}

int Legend::heightOf(const LegendEntry& entry) const {
    const QRect room(0, 0, width() - legendTextLeft - legendPadding / 2, QWIDGETSIZE_MAX);
    return fontMetrics().boundingRect(room, Qt::TextWordWrap, withNamesUnbroken(entry.text)).height();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.line);
    painter.setBrush(withAlpha(theme.base, 0.9));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    int top = legendPadding;
    for (const LegendEntry& entry : m_entries) {
        paintSwatch(painter, entry, QPointF(legendPadding + 9, top + fontMetrics().height() / 2.0));
        painter.setPen(theme.text);
        painter.drawText(
            QRect(legendTextLeft, top, width() - legendTextLeft - legendPadding / 2, heightOf(entry)),
            Qt::TextWordWrap, withNamesUnbroken(entry.text));
        top += heightOf(entry) + legendRowGap;
    }
}

} // namespace sokoscope
