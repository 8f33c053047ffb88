#include "features/replay/timeline_bar.h"

#include "canvas/painter_scope.h"
#include "canvas/theme.h"
#include "common/icons.h"
#include "text/cost_text.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace sokoscope {

namespace {

constexpr double markReach = 6;

/// Each kind has its own shape as well as its colour.
void paintTimelineMark(QPainter& painter, const Theme& theme, MarkKind kind, QPointF at) {
    const PainterScope scope(painter);
    painter.translate(at);
    painter.setPen(QPen(theme.window, 1));
    switch (kind) {
    case MarkKind::Scan:
        painter.setPen(QPen(theme.phases[0], 1.8));
        painter.drawEllipse({}, 3.2, 3.2);
        break;
    case MarkKind::Blast:
        painter.setBrush(theme.blast);
        painter.drawPolygon(QPolygonF{QPointF(0, -6.5), QPointF(6, 0), QPointF(0, 6.5), QPointF(-6, 0)});
        break;
    case MarkKind::Goal:
        painter.setBrush(theme.good);
        painter.drawRoundedRect(QRectF(-5, -5, 10, 10), 2, 2);
        break;
    case MarkKind::Warning:
        painter.setBrush(theme.warning);
        painter.drawPolygon(QPolygonF{QPointF(0, -6.5), QPointF(6.5, 5.5), QPointF(-6.5, 5.5)});
        break;
    case MarkKind::Failure:
        painter.setPen(roundPen(theme.danger, 2.6));
        painter.drawLine(QLineF(-4, -4, 4, 4));
        painter.drawLine(QLineF(-4, 4, 4, -4));
        break;
    default:
        painter.setBrush(theme.accent);
        painter.drawPolygon(QPolygonF{QPointF(0, 5), QPointF(5, -4), QPointF(-5, -4)});
    }
}

} // namespace

TimelineBar::TimelineBar(QWidget* parent) : QWidget(parent) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(120, 38);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TimelineBar::setPlayhead(Playhead* playhead) {
    if (m_playhead)
        m_playhead->disconnect(this);
    m_playhead = playhead;
    const auto repaintAll = [this] {
        m_picture = {};
        update();
    };
    repaintAll();
    if (!playhead)
        return;
    connect(playhead, &Playhead::timelineChanged, this, repaintAll);
    connect(playhead, &Playhead::animated, this, qOverload<>(&QWidget::update));
}

QRectF TimelineBar::track() const {
    return {8, height() - 22.0, width() - 16.0, 18};
}

double TimelineBar::xOf(double position) const {
    const Timeline* line = m_playhead ? &m_playhead->timeline() : nullptr;
    const bool byTime = line && line->isByTime && line->seconds.back() > 0;
    return track().left() + track().width() * (byTime ? line->secondsAt(position) / line->seconds.back()
                                                      : position / std::max(1, length()));
}

double TimelineBar::positionAt(QPointF point) const {
    const Timeline& line = m_playhead->timeline();
    const double share = std::clamp((point.x() - track().left()) / track().width(), 0.0, 1.0);
    double position =
        line.isByTime ? line.positionAt(share * line.seconds.back()) : std::round(share * length());
    double nearest = markReach;
    if (point.y() < track().top()) {
        for (const TimelineMark& mark : m_playhead->marks()) {
            if (const double distance = std::abs(xOf(mark.position()) - point.x());
                mark.isEvent() && distance < nearest) {
                nearest = distance;
                position = mark.position();
            }
        }
    }
    return position;
}

QString TimelineBar::textAt(QPointF point) const {
    if (length() == 0)
        return {};
    const double position = positionAt(point);
    const auto step = static_cast<int>(std::ceil(position));
    QStringList lines{tr("Step %1").arg(step)};
    if (m_playhead->timeline().isByTime)
        lines.prepend(secondsText(m_playhead->timeline().secondsAt(position)));
    for (const TimelineSpan& span : m_playhead->timeline().spans)
        if (step > span.begin && step <= span.end)
            lines << span.name;
    for (const TimelineMark& mark : m_playhead->marks())
        if (mark.step == step && !mark.text.isEmpty())
            lines << mark.text;
    return lines.join(u'\n');
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        m_picture = {};
    if (event->type() != QEvent::ToolTip || length() == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(textAt(help->pos())), this);
    return true;
}

void TimelineBar::paintTimeline(QPainter& painter) const {
    const Theme& theme = Theme::current();
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    const auto paintSpan = [&](const QRectF& rect, const QColor& fill, const QStringList& names,
                               const QColor& ink) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(rect, 4, 4);
        painter.setPen(ink);
        const auto fitting = std::ranges::find_if(names, [&](const QString& name) {
            return painter.fontMetrics().horizontalAdvance(name) + 3 < rect.width();
        });
        if (fitting != names.end())
            painter.drawText(rect, Qt::AlignCenter, *fitting);
    };
    paintSpan(track(), blend(theme.window, theme.text, 0.07),
              {length() == 0 && !(m_playhead && m_playhead->timeline().isByTime)
                   ? tr("Solve with F5, and the plan plays here")
                   : QString()},
              theme.mutedText);
    if (length() == 0)
        return;
    for (const TimelineSpan& span : m_playhead->timeline().spans) {
        const QColor colour = theme.phases[static_cast<std::size_t>(span.shade) % theme.phases.size()];
        paintSpan(
            {QPointF(xOf(span.begin) + 0.5, track().top()), QPointF(xOf(span.end) - 0.5, track().bottom())},
            blend(theme.window, colour, 0.3), QStringList{span.name} + span.shorterNames, theme.text);
    }
    // The gravest last, so that it lies on top.
    std::vector<TimelineMark> marks = m_playhead->marks();
    std::ranges::stable_sort(marks, {}, &TimelineMark::kind);
    painter.setBrush(Qt::NoBrush);
    for (const TimelineMark& mark : marks)
        if (mark.isEvent())
            paintTimelineMark(painter, theme, mark.kind, {xOf(mark.position()), track().top() - 8});
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter picturePainter(&m_picture);
        picturePainter.setRenderHint(QPainter::Antialiasing);
        paintTimeline(picturePainter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (length() == 0)
        return;
    const Theme& theme = Theme::current();
    const double x = xOf(m_playhead->animatedPosition());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(QPointF(track().left(), track().bottom() + 1), QPointF(x, track().bottom() + 3)),
                     theme.accent);
    painter.setPen(QPen(theme.window, 1.5));
    painter.setBrush(hasFocus() ? theme.accent : theme.text);
    painter.drawRoundedRect(QRectF(x - 3.5, track().top() - 3, 7, track().height() + 7), 3.5, 3.5);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && length() > 0)
        m_playhead->seekExactly(positionAt(event->position()));
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && length() > 0)
        m_playhead->seekExactly(positionAt({event->position().x(), track().center().y()}));
}

void TimelineBar::wheelEvent(QWheelEvent* event) {
    m_wheelRemainder -= event->angleDelta().y();
    if (length() > 0)
        m_playhead->glideTo(m_playhead->position() + m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep);
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void TimelineBar::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(m_playhead && movePlayheadByKey(*m_playhead, event->key()));
}

} // namespace sokoscope
