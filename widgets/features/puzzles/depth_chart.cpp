#include "features/puzzles/depth_chart.h"

#include "canvas/theme.h"
#include "common/icons.h"
#include "text/puzzles/puzzle_messages.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace sokoscope::puzzles {

namespace {

QString powerOfTenText(int exponent) {
    if (exponent < 3)
        return QString::number(std::pow(10, exponent));
    QString text = "10";
    for (const QChar digit : QString::number(exponent))
        text += QStringLiteral("⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
    return text;
}

/// 1, 2 or 5 times a power of ten, for at most eight ticks.
int depthTickStep(int depths) {
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (depths <= 8 * factor * power)
                return factor * power;
        }
    }
}

} // namespace

DepthChart::DepthChart(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Nodes by depth"));
}

void DepthChart::setRace(const Race* race) {
    m_race = race;
    update();
}

QPointF DepthChart::Axes::pointOf(int depth, double nodes) const {
    return {plot.left() + plot.width() * depth / depths,
            plot.bottom() - plot.height() * std::log10(std::max(nodes, 1.0)) / decades};
}

DepthChart::Axes DepthChart::axes() const {
    const int line = fontMetrics().height();
    Axes axes{QRectF(rect()).adjusted(2.4 * line, 1.7 * line, -line, -1.4 * line)};
    // A depth-first search thousands deep would squeeze the others into the axis.
    const auto isDive = [](const Racer& racer) {
        return racer.algorithm == Algorithm::DepthFirst && racer.limits.depth == 0;
    };
    const bool onlyDives = std::ranges::all_of(m_race->racers(), isDive);
    for (const Racer& racer : m_race->racers()) {
        const std::vector<std::uint64_t>& nodes = racer.run.solution.stats.nodesByDepth;
        if (onlyDives || !isDive(racer))
            axes.depths = std::max(axes.depths, static_cast<int>(nodes.size()) - 1);
        for (const std::uint64_t count : nodes)
            axes.decades =
                std::max(axes.decades, static_cast<int>(std::log10(static_cast<double>(count + 1))) + 1);
    }
    return axes;
}

void DepthChart::paintAxes(QPainter& painter, const Axes& axes) const {
    const Theme& theme = Theme::current();
    const double line = fontMetrics().height();
    const int decadeStep = static_cast<int>(std::ceil(1.1 * line * axes.decades / axes.plot.height()));
    for (int decade = 0; decade <= axes.decades; decade += std::max(decadeStep, 1)) {
        const double y = axes.pointOf(0, std::pow(10, decade)).y();
        painter.setPen(theme.line);
        painter.drawLine(QLineF(axes.plot.left(), y, axes.plot.right(), y));
        painter.setPen(theme.mutedText);
        painter.drawText(QRectF(0, y - line, axes.plot.left() - 5, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, powerOfTenText(decade));
    }
    for (int depth = 0; depth <= axes.depths; depth += depthTickStep(axes.depths)) {
        const QPointF foot = axes.pointOf(depth, 1);
        painter.drawText(QRectF(foot.x() - 2 * line, foot.y() + 3, 4 * line, line), Qt::AlignCenter,
                         QString::number(depth));
    }
    painter.drawText(QRectF(6, 3, width() - 12, line), Qt::AlignLeft, tr("Nodes generated at each depth"));
}

void DepthChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme::current().base);
    if (!m_race)
        return;
    const Axes scale = axes();
    paintAxes(painter, scale);
    painter.setRenderHint(QPainter::Antialiasing);
    // Racers often coincide, so each is drawn thinner than the one below it.
    const std::vector<Racer>& racers = m_race->racers();
    for (int index = 0; index < std::ssize(racers); ++index) {
        const std::vector<std::uint64_t>& nodes = racers[index].run.solution.stats.nodesByDepth;
        QPolygonF curve;
        for (int depth = 0; depth < std::ssize(nodes) && depth <= scale.depths; ++depth)
            curve << scale.pointOf(depth, static_cast<double>(nodes[depth]));
        const QColor colour = Theme::current().seriesColour(index);
        painter.setPen(QPen(colour, curve.size() > 300 ? 1 : 3 - 0.35 * index, Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(curve);
        painter.setBrush(colour);
        if (!curve.isEmpty())
            painter.drawEllipse(curve.back(), 2, 2);
    }
}

QString DepthChart::textAt(QPointF point) const {
    if (!m_race)
        return {};
    const Axes scale = axes();
    const int depth = std::clamp(qRound((point.x() - scale.plot.left()) / scale.plot.width() * scale.depths),
                                 1, scale.depths);
    QStringList lines{tr("Depth %1").arg(depth)};
    for (const Racer& racer : m_race->racers()) {
        const std::vector<std::uint64_t>& nodes = racer.run.solution.stats.nodesByDepth;
        lines << tr("%1: %L2").arg(nameOf(racer.algorithm)).arg(depth < std::ssize(nodes) ? nodes[depth] : 0);
    }
    return lines.join('\n');
}

bool DepthChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(textAt(help->pos())), this);
    return true;
}

} // namespace sokoscope::puzzles
