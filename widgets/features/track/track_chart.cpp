#include "features/track/track_chart.h"

#include "canvas/painter_scope.h"
#include "canvas/theme.h"
#include "features/track/car_runs.h"

#include <QMouseEvent>

namespace sokoscope {

namespace {

constexpr int chartLabelWidth = 104;
constexpr int chartAxisHeight = 16;

QFont chartFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least as large.
double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

} // namespace

TrackChart::TrackChart(MapSession& session) : m_session(session), m_runs(session.part<CarRuns>()) {
    setObjectName("trackChart");
    setAccessibleName(tr("The car's distance from its plan, and its speed"));
    setFixedHeight(96);
    setCursor(Qt::SplitHCursor);
    const auto follow = [this] {
        m_picture = {};
        setVisible(run() != nullptr);
        update();
    };
    connect(&session.playhead(), &Playhead::timelineChanged, this, follow);
    connect(&session.view(), &ViewState::modeChanged, this, follow);
    connect(&session.view(), &ViewState::sampledBoardChanged, this, follow);
    connect(&session.playhead(), &Playhead::animated, this, qOverload<>(&QWidget::update));
    hide();
}

const CarRun* TrackChart::run() const {
    const PlayedPath* played = m_session.shownPath();
    return played ? played->run() : nullptr;
}

QRectF TrackChart::plotArea() const {
    return QRectF(rect()).adjusted(chartLabelWidth, 4, -12, -chartAxisHeight);
}

double TrackChart::xOf(double seconds) const {
    return plotArea().left() + plotArea().width() * seconds / std::max(run()->poses.back().seconds, 1.0);
}

std::vector<TrackChart::Lane> TrackChart::lanes() const {
    const Theme& theme = Theme::current();
    std::vector<Lane> lanes;
    if (!run()->following.distances.empty())
        lanes.push_back({tr("Off the plan"), run()->following.distances,
                         1.5 * run()->setting.follow.tolerance, theme.warning});
    lanes.push_back({tr("Speed"), run()->speeds, 1, theme.accent});
    const double height = plotArea().height() / static_cast<double>(lanes.size());
    for (std::size_t index = 0; index < lanes.size(); ++index)
        lanes[index].area = {plotArea().left(), plotArea().top() + height * static_cast<double>(index),
                             plotArea().width(), height - 3};
    return lanes;
}

void TrackChart::paintLane(QPainter& painter, const Lane& lane) const {
    const Theme& theme = Theme::current();
    const Poses poses = run()->poses;
    const double top = std::max<double>(lane.top, 1.05 * std::ranges::max(lane.values));
    const auto yOf = [&](double value) { return lane.area.bottom() - lane.area.height() * value / top; };
    painter.fillRect(lane.area, theme.base);

    // One point for each pixel across, the highest there, so that a short peak of a long run is not lost.
    QPolygonF line;
    const double left = xOf(0);
    const double perSecond = xOf(1) - left;
    for (std::size_t index = 0; index < lane.values.size(); ++index) {
        const QPointF point(left + perSecond * poses[index].seconds, yOf(lane.values[index]));
        if (line.isEmpty() || point.x() >= line.last().x() + 1)
            line << point;
        else
            line.last().setY(std::min(line.last().y(), point.y()));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(lane.colour, 0.2));
    painter.drawPolygon(QPolygonF(line)
                        << QPointF(line.last().x(), lane.area.bottom()) << lane.area.bottomLeft());
    painter.setPen(QPen(lane.colour, 1));
    painter.drawPolyline(line);
    if (lane.values.data() == run()->following.distances.data()) {
        const double y = yOf(run()->setting.follow.tolerance);
        painter.setPen(QPen(theme.mutedText, 1, Qt::DotLine));
        painter.drawLine(QLineF(lane.area.left(), y, lane.area.right(), y));
    }
}

void TrackChart::paintTimeAxis(QPainter& painter) const {
    constexpr double pixelsApart = 60;
    const double length = std::max(run()->poses.back().seconds, 1.0);
    const double step = roundStep(length * pixelsApart / std::max(plotArea().width(), pixelsApart));
    painter.setPen(Theme::current().mutedText);
    for (int tick = 0; tick * step <= length; ++tick) {
        const double x = xOf(tick * step);
        painter.drawLine(QLineF(x, plotArea().bottom() - 3, x, plotArea().bottom() + 1));
        if (x + pixelsApart / 3 < width())
            painter.drawText(QRectF(x - pixelsApart / 2, plotArea().bottom(), pixelsApart, chartAxisHeight),
                             Qt::AlignCenter, tr("%1 s").arg(tick * step));
    }
}

void TrackChart::paintPicture() {
    const Theme& theme = Theme::current();
    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(theme.window);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont(font()));
    for (const Lane& lane : lanes())
        paintLane(painter, lane);
    paintTimeAxis(painter);
    if (const std::optional<Departure>& departure = run()->following.departure;
        departure && departure->kind != DepartureKind::Unfinished)
        painter.fillRect(QRectF(QPointF(xOf(departure->seconds) - 1, plotArea().top()),
                                QPointF(xOf(departure->until) + 1, plotArea().bottom() - 3)),
                         withAlpha(theme.danger, 0.22));
}

bool TrackChart::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        m_picture = {};
    return QWidget::event(event);
}

void TrackChart::paintEvent(QPaintEvent* /*event*/) {
    if (!run())
        return;
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF())
        paintPicture();
    const Theme& theme = Theme::current();
    const double seconds = m_session.shownPath()->runSecondsAt(m_session.playhead().animatedPosition());
    const int pose = poseIndexAt(run()->poses, seconds);
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(chartFont(font()));
    for (const Lane& lane : lanes()) {
        const double centimetres = std::round(lane.values[pose] * m_runs.setup().axes.cellCentimetres);
        const bool isSpeed = lane.values.data() == run()->speeds.data();
        painter.setPen(theme.text);
        painter.drawText(QRectF(4, lane.area.top(), chartLabelWidth - 12, lane.area.height()),
                         Qt::AlignRight | Qt::AlignVCenter,
                         lane.name + '\n' + (isSpeed ? tr("%1 cm/s") : tr("%1 cm")).arg(centimetres));
    }
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawLine(QLineF(xOf(seconds), plotArea().top(), xOf(seconds), plotArea().bottom()));
}

void TrackChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TrackChart::mouseMoveEvent(QMouseEvent* event) {
    if (!run() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    Playhead& head = m_session.playhead();
    head.seekExactly(head.timeline().positionAt((event->position().x() - xOf(0)) / (xOf(1) - xOf(0))));
}

} // namespace sokoscope
