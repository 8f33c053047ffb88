#include "features/designer/cost_histogram.h"

#include "canvas/theme.h"
#include "text/cost_text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace sokoscope {

CostHistogram::CostHistogram(QWidget* parent) : QWidget(parent) {
    setObjectName("fairness.histogram");
    setAccessibleName(tr("Labellings by cost"));
    setMinimumHeight(4 * fontMetrics().height());
    setMaximumHeight(8 * fontMetrics().height());
}

void CostHistogram::setSummary(const FairnessSummary& summary, const RobotProfile& robot) {
    m_summary = summary;
    m_inSeconds = robot.isMecanum();
    m_counts = m_inSeconds ? std::map<int, int>() : summary.byTurns;
    if (m_inSeconds)
        for (const double seconds : summary.seconds)
            ++m_counts[qRound(seconds)];
    update();
}

std::vector<CostHistogram::Bar> CostHistogram::bars() const {
    constexpr double widestBar = 44;
    const int failed = m_summary.unsolvable + m_summary.unknown;
    const double failedWidth = failed > 0 ? fontMetrics().horizontalAdvance(tr("no plan")) + 8 : 0;
    std::vector<Bar> bars;
    if (!m_counts.empty()) {
        const int least = m_counts.begin()->first;
        const int span = m_counts.rbegin()->first - least + 1;
        const double room = width() - failedWidth - 16;
        const double pitch = std::min(widestBar, room / span);
        const double left = 8 + (room - pitch * span) / 2;
        for (int offset = 0; offset < span; ++offset) {
            const auto found = m_counts.find(least + offset);
            bars.push_back({least + offset, found == m_counts.end() ? 0 : found->second,
                            QRectF(left + offset * pitch, 0, pitch, height())});
        }
    }
    if (failed > 0)
        bars.push_back({std::nullopt, failed, QRectF(width() - failedWidth, 0, failedWidth, height())});
    return bars;
}

bool CostHistogram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<Bar> bar = barAt(help->pos()))
        text = bar->figure
                   ? tr("Labellings that take %1: %2")
                         .arg(m_inSeconds ? tr("about %1 s").arg(*bar->figure) : turnsText(*bar->figure))
                         .arg(bar->count)
                   : tr("Labellings without a plan: %1").arg(bar->count);
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void CostHistogram::paintEvent(QPaintEvent*) {
    const std::vector<Bar> shown = bars();
    if (shown.empty())
        return;
    const Theme& theme = Theme::current();
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const double line = painter.fontMetrics().height();
    const double baseline = height() - line;
    const auto byCount = [](const Bar& a, const Bar& b) { return a.count < b.count; };
    const int tallest = std::max_element(shown.begin(), shown.end(), byCount)->count;
    const double labelWidth = painter.fontMetrics().horizontalAdvance("0000");
    const int labelEvery = static_cast<int>(std::ceil(labelWidth / shown.front().column.width()));
    const auto write = [&](const Bar& bar, double top, const QString& text) {
        painter.drawText(QRectF(bar.column.left(), top, bar.column.width(), line),
                         Qt::AlignCenter | Qt::TextDontClip, text);
    };
    painter.fillRect(QRectF(0, baseline, width(), 1), theme.line);
    painter.setPen(theme.mutedText);
    for (const Bar& bar : shown) {
        const double top = baseline - (baseline - line) * bar.count / tallest;
        const double inset = bar.figure ? std::min(1.0, bar.column.width() / 6) : bar.column.width() / 4;
        painter.fillRect(
            QRectF(bar.column.left() + inset, top, bar.column.width() - 2 * inset, baseline - top),
            bar.figure                 ? theme.accent
            : m_summary.unsolvable > 0 ? theme.danger
                                       : theme.warning);
        if (bar.count > 0 && (bar.column.width() > labelWidth / 2 || bar.count == tallest))
            write(bar, top - line, QString::number(bar.count));
        if (!bar.figure)
            write(bar, baseline, tr("no plan"));
        else if ((*bar.figure - m_counts.begin()->first) % labelEvery == 0)
            write(bar, baseline, QString::number(*bar.figure));
    }
}

void CostHistogram::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Bar> bar = barAt(event->position()))
        emit barClicked(bar->figure);
}

std::optional<CostHistogram::Bar> CostHistogram::barAt(QPointF point) const {
    for (const Bar& bar : bars())
        if (bar.count > 0 && bar.column.contains(point))
            return bar;
    return std::nullopt;
}

} // namespace sokoscope
