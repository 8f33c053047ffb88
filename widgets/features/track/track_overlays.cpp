#include "features/track/track_overlays.h"

#include "canvas/board_painter.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"
#include "text/track/track_text.h"

#include <QPainter>

#include <set>

namespace sokoscope {

namespace {

/// The real run on the board, and its clock at the playhead.
struct ShownRun {
    explicit ShownRun(const MapSession& session) {
        if (const PlayedPath* played = session.shownPath(); played && played->run()) {
            run = played->run();
            seconds = played->runSecondsAt(session.view().playhead().animatedPosition());
        }
    }

    const CarRun* run = nullptr;
    double seconds = 0;
};

/// The poses between two times, less those that are nearer than `apart` to the one before.
QPolygonF trailOf(Poses poses, double from, double to, double apart) {
    constexpr int mostPoses = 6000;
    const int last = poseIndexAt(poses, to);
    QPolygonF trail;
    std::optional<Point> before;
    for (int index = std::max(poseIndexAt(poses, from), last - mostPoses); index < last; ++index)
        if (!before || (poses[index].at - *before).length() > apart)
            trail << boardPoint(*(before = poses[index].at));
    return trail << boardPoint(poseAt(poses, to).at);
}

/// Each piece is drawn alone: a wide line that crosses itself takes Qt very long, and so do round ends.
void paintTrail(QPainter& painter, const QPolygonF& trail, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
    for (qsizetype point = 1; point < trail.size(); ++point)
        painter.drawLine(trail[point - 1], trail[point]);
}

/// Each line once, however often it is driven.
void paintPlanLines(QPainter& painter, const PlannedRoute& route, const QColor& colour) {
    constexpr std::size_t mostLines = 150;
    painter.setPen(QPen(colour, 3, Qt::DashLine, Qt::FlatCap));
    std::set<std::pair<Cell, Cell>> painted;
    for (const RouteLeg& leg : route.legs)
        if (const auto [from, to] = std::minmax(leg.leg.from, leg.leg.to);
            painted.size() < mostLines && painted.emplace(from, to).second)
            painter.drawLine(cellCentre(from), cellCentre(to));
}

class TrackOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::TrackOverlay)

public:
    explicit TrackOverlay(const MapSession& session) : m_session(session) {}

    void paint(QPainter& painter, const Theme& theme) const override {
        // Only so much is drawn, which keeps a long run as quick to scrub as a short one.
        constexpr double recentSeconds = 6;
        constexpr double longestSeconds = 60;
        const auto [run, seconds] = ShownRun(m_session);
        if (!run)
            return;
        paintPlanLines(painter, run->route, planColour(theme));
        paintTrail(painter, trailOf(run->poses, seconds - longestSeconds, seconds - recentSeconds, 0.25),
                   blend(theme.car, theme.floor, 0.6), 3);
        paintTrail(painter, trailOf(run->poses, seconds - recentSeconds, seconds, 0.1), theme.car, 5);
        if (const std::optional<Pose> planned = run->plannedPose(seconds)) {
            Theme ghost = theme;
            ghost.car = theme.phases[1];
            painter.setOpacity(0.45);
            paintCarAt(painter, ghost, *planned);
        }
    }

    std::vector<LegendEntry> legend(const Theme& theme) const override {
        const CarRun* run = ShownRun(m_session).run;
        std::vector<LegendEntry> entries;
        if (run)
            entries.push_back({LegendEntry::Swatch::Line, theme.car, tr("The real car")});
        if (run && run->setting.plan) {
            entries.push_back({LegendEntry::Swatch::DashedLine, planColour(theme), tr("Its plan")});
            entries.push_back(
                {LegendEntry::Swatch::Dot, planColour(theme), tr("Where the plan would have it by now")});
        }
        return entries;
    }

private:
    static QColor planColour(const Theme& theme) { return blend(theme.phases[1], theme.floor, 0.35); }

    const MapSession& m_session;
};

class DepartureOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::DepartureOverlay)

public:
    explicit DepartureOverlay(const MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const CarRun* run = ShownRun(m_session).run;
        if (!run || !run->following.departure || run->following.departure->kind == DepartureKind::Unfinished)
            return;
        const Departure& departure = *run->following.departure;
        const Leg& leg = run->route.legs[departure.leg].leg;
        drawing.arrow({cellCentre(leg.from), cellCentre(leg.to)}, theme.warning, 5, Qt::SolidLine,
                      tr("The leg that went wrong"));
        if (departure.wall)
            drawing.hatching({*departure.wall}, theme.danger, {});
        // Beside the leg, where it hides neither the car nor what the car pushes.
        const double width = run->setting.start.width * cellSize;
        const bool goesAcross = std::abs(leg.to.x() - leg.from.x()) >= std::abs(leg.to.y() - leg.from.y());
        const QPointF at = boardPoint(departure.at);
        const QPointF aside = goesAcross ? QPointF(0, -0.8 * cellSize)
                                         : QPointF((at.x() < width / 2 ? 2.2 : -2.2) * cellSize, 0);
        const double margin = std::min(2 * cellSize, width / 2);
        drawing.badge(
            {std::clamp((at + aside).x(), margin, width - margin), std::max((at + aside).y(), cellSize / 2)},
            tr("Leg %1: %2").arg(departure.leg + 1).arg(nameOf(departure.kind)), theme.warning);
    }

    const MapSession& m_session;
};

} // namespace

OverlayKind trackOverlay() {
    return {"track",
            TrackOverlay::tr("Real Track"),
            TrackOverlay::tr("Show where a real car drove, and its plan"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<TrackOverlay>};
}

OverlayKind departureOverlay() {
    return {"departure",
            DepartureOverlay::tr("Leg That Went Wrong"),
            DepartureOverlay::tr("Mark the first leg that a real car did not drive as planned"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<DepartureOverlay>};
}

} // namespace sokoscope
