#include "features/search_trace/trace_chart.h"

#include "canvas/theme.h"
#include "common/icons.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace sokoscope {

namespace {

constexpr double chartLeft = 34;

/// 1, 2 or 5 times a power of ten, so that about `count` ticks cover the span.
double tickInterval(double span, double count) {
    const double rough = std::max(span / count, 1e-3);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

/// Each value holds until the next, and the last until `endX`.
QPolygonF staircase(const QPolygonF& points, double endX) {
    QPolygonF line;
    for (qsizetype index = 0; index < points.size(); ++index)
        line << points[index]
             << QPointF(index + 1 < points.size() ? points[index + 1].x() : endX, points[index].y());
    return line;
}

} // namespace

TraceChart::TraceChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Best plan, lower bound and phases against time"));
    setMouseTracking(true);
}

void TraceChart::setTrace(const SearchTrace& trace) {
    m_trace = &trace;
    m_chosen.reset();
    std::vector<double> costs;
    for (const TraceImprovement& improvement : trace.improvements)
        costs.push_back(improvement.cost);
    for (const TraceBound& bound : trace.bounds)
        costs.push_back(bound.cost);
    m_lowCost = costs.empty() ? 0 : std::max(0.0, std::ranges::min(costs) - 1);
    m_highCost = costs.empty() ? 1 : std::ranges::max(costs) + 1;
    update();
}

void TraceChart::setChosenImprovement(std::optional<int> index) {
    m_chosen = index;
    update();
}

QRectF TraceChart::plotRect() const {
    const double line = fontMetrics().height();
    return QRectF(rect()).adjusted(chartLeft, line + 8, -12, -(2 * line + 10));
}

QPointF TraceChart::pointOf(double ms, double cost) const {
    const QRectF plot = plotRect();
    return {plot.left() + plot.width() * ms / std::max(m_trace->elapsedMs, 1e-3),
            plot.bottom() - plot.height() * (cost - m_lowCost) / (m_highCost - m_lowCost)};
}

QPointF TraceChart::improvementPoint(int index) const {
    return pointOf(m_trace->improvements[index].ms, m_trace->improvements[index].cost);
}

QRectF TraceChart::phaseRect(int index) const {
    const TracePhase& phase = m_trace->phases[index];
    const double left = pointOf(phase.beginMs, 0).x();
    return {left, plotRect().bottom() + 4, std::max(2.0, pointOf(phase.endMs, 0).x() - left),
            fontMetrics().height() + 2.0};
}

std::optional<int> TraceChart::improvementAt(QPointF point) const {
    std::optional<int> nearest;
    double reach = 9;
    for (int index = 0; m_trace && index < std::ssize(m_trace->improvements); ++index) {
        if (const double distance = QLineF(point, improvementPoint(index)).length(); distance <= reach) {
            reach = distance;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<int> TraceChart::phaseAt(QPointF point) const {
    // A later phase lies on top of one that encloses it.
    for (int index = m_trace ? static_cast<int>(m_trace->phases.size()) - 1 : -1; index >= 0; --index)
        if (phaseRect(index).contains(point))
            return index;
    return std::nullopt;
}

QString TraceChart::toolTipAt(QPointF point) const {
    if (const std::optional<int> index = improvementAt(point)) {
        const TraceImprovement& found = m_trace->improvements[*index];
        return tr("%1, found after %2 ms. Click to show it.")
            .arg(found.summary, QString::number(found.ms, 'f', 1));
    }
    const std::optional<int> index = phaseAt(point);
    if (!index)
        return {};
    const TracePhase& phase = m_trace->phases[*index];
    QStringList lines{tr("%1: %2 ms")
                          .arg(m_trace->terms.phases.value(phase.kind).name)
                          .arg(phase.endMs - phase.beginMs, 0, 'f', 1)};
    for (qsizetype counter = 0; counter < std::ssize(phase.counters); ++counter)
        lines << tr("%1: %L2").arg(m_trace->terms.counters[counter]).arg(phase.counters[counter]);
    return lines.join('\n');
}

bool TraceChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString text = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

void TraceChart::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> index = improvementAt(event->position()))
        emit improvementClicked(*index);
    else if (const std::optional<int> phase = phaseAt(event->position()))
        emit phaseClicked(*phase);
}

void TraceChart::mouseMoveEvent(QMouseEvent* event) {
    setCursor(improvementAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TraceChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().base);
    if (!m_trace)
        return;
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPhases(painter);
    paintCosts(painter);
}

void TraceChart::paintAxes(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF plot = plotRect();
    const double line = fontMetrics().height();
    const double costTick =
        std::max(1.0, tickInterval(m_highCost - m_lowCost, std::max(2.0, plot.height() / (line + 6))));
    for (int tick = static_cast<int>(std::ceil(m_lowCost / costTick)); tick * costTick <= m_highCost;
         ++tick) {
        const double y = pointOf(0, tick * costTick).y();
        painter.setPen(theme.line);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line / 2, chartLeft - 6, line), Qt::AlignRight,
                         QString::number(tick * costTick));
    }
    painter.setPen(theme.mutedText);
    const double timeTick = tickInterval(m_trace->elapsedMs, std::max(1.0, plot.width() / 64));
    for (int tick = 0; tick * timeTick <= m_trace->elapsedMs; ++tick) {
        const double ms = tick * timeTick;
        const QString text = timeTick < 500 ? tr("%1 ms").arg(ms) : tr("%1 s").arg(ms / 1000);
        const double half = fontMetrics().horizontalAdvance(text) / 2.0;
        painter.drawText(QPointF(std::min(pointOf(ms, 0).x(), width() - half - 2) - half, height() - 4),
                         text);
    }
}

void TraceChart::paintPhases(QPainter& painter) const {
    for (int index = 0; index < std::ssize(m_trace->phases); ++index) {
        const int kind = m_trace->phases[index].kind;
        const QRectF bar = phaseRect(index);
        const QColor colour = Theme::current().seriesColour(kind);
        painter.setPen(QPen(Theme::current().base, 0.6));
        painter.setBrush(colour);
        painter.drawRoundedRect(bar, 2, 2);
    }
    // A name goes where no later bar lies over its own.
    QRegion covered;
    for (auto index = static_cast<int>(m_trace->phases.size()) - 1; index >= 0; --index) {
        const int kind = m_trace->phases[index].kind;
        const QString name = m_trace->terms.phases.value(kind).name;
        const QRegion bar(phaseRect(index).toRect());
        const QRegion bare = bar - covered;
        const auto room = std::ranges::find_if(bare, [&](const QRect& part) {
            return fontMetrics().horizontalAdvance(name) + 4 < part.width();
        });
        if (room != bare.end()) {
            painter.setPen(inkOn(Theme::current().seriesColour(kind)));
            painter.drawText(*room, Qt::AlignCenter, name);
        }
        covered += bar;
    }
}

void TraceChart::paintCosts(QPainter& painter) const {
    const Theme& theme = Theme::current();
    QPolygonF bounds;
    for (const TraceBound& bound : m_trace->bounds)
        bounds << pointOf(bound.ms, bound.cost);
    QPolygonF plans;
    for (int index = 0; index < std::ssize(m_trace->improvements); ++index)
        plans << improvementPoint(index);
    painter.setPen(QPen(theme.good, 2, Qt::DashLine));
    painter.drawPolyline(staircase(bounds, plotRect().right()));
    painter.setPen(QPen(theme.accent, 2));
    painter.drawPolyline(staircase(plans, plotRect().right()));
    for (int index = 0; index < plans.size(); ++index) {
        painter.setBrush(m_chosen == index ? theme.accent : theme.base);
        painter.drawEllipse(plans[index], 3.5, 3.5);
    }

    double x = 6;
    const auto caption = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QPointF(x, fontMetrics().ascent() + 3), text);
        x += fontMetrics().horizontalAdvance(text) + 14;
    };
    caption(m_trace->terms.costUnit, theme.mutedText);
    if (!plans.isEmpty())
        caption(tr("● best %1").arg(m_trace->improvements.back().cost), theme.accent);
    if (!bounds.isEmpty())
        caption(tr("┅ lower bound %1").arg(m_trace->bounds.back().cost), theme.good);
}

} // namespace sokoscope
