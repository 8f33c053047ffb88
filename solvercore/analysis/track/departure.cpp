// Where a car first leaves the plan is often not where it went wrong: one that stops short is off the line
// only once it drives on. So the last legs are gone through again, and each of the car's own turning points
// is held against the end of the leg that it should be. The first that is not there names the fault.

#include "analysis/track/departure.h"

#include "analysis/track/driven_path.h"
#include "analysis/track/turning_points.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// The cosine of about 25°: two ways that are closer count as the same.
constexpr double sameWay = 0.9;

Point unitOf(Point way) {
    return way.length() > 0 ? way * (1 / way.length()) : way;
}

class FaultNamer {
public:
    explicit FaultNamer(const FollowedDrive& drive)
        : m_drive(drive), m_poses(drive.poses), m_tolerance(drive.options.tolerance),
          m_off(static_cast<int>(drive.places.size()) - 1) {}

    Departure name() {
        if (const std::optional<Departure> gap = gapJustBefore())
            return *gap;
        constexpr int legsBack = 2;
        constexpr double secondsAhead = 15;
        m_leg = std::max(0, m_drive.places.back().leg - legsBack);
        const auto first = static_cast<int>(std::ranges::find(m_drive.places, m_leg, &PlanPlace::leg) -
                                            m_drive.places.begin());
        const int last = std::max(m_off, poseIndexAt(m_poses, m_poses[m_off].seconds + secondsAhead));
        std::vector<TurningPoint> points = turningPointsOf(m_poses.subspan(first, last - first + 1));
        for (TurningPoint& point : points)
            point.pose += first;
        m_moveBegins = first;
        for (std::size_t index = 0;; ++index) {
            const TurningPoint* next = index + 1 < points.size() ? &points[index + 1] : nullptr;
            if (const std::optional<Departure> fault = faultAt(points[index], next))
                return *fault;
            m_moveBegins = points[index].pose;
        }
    }

private:
    const Stretch& line() const { return m_drive.route.legs[m_leg].line; }

    const Stretch* nextLine() const {
        return m_leg + 1 < std::ssize(m_drive.route.legs) ? &m_drive.route.legs[m_leg + 1].line : nullptr;
    }

    /// There is one at the latest at the first point that is not before the car left its plan.
    std::optional<Departure> faultAt(const TurningPoint& point, const TurningPoint* next) {
        const Point at = m_poses[point.pose].at;
        // A car need not stop or turn where one leg goes straight on into the next.
        while (nextLine() && nextLine()->way.dot(line().way) > sameWay &&
               (at - nextLine()->end()).length() < (at - line().end()).length())
            ++m_leg;
        const bool isAtEnd = (at - line().end()).length() <= m_tolerance;
        if (!isAtEnd && line().distanceTo(at) > m_tolerance)
            return offTheLine(point.pose, point.pose);
        if (!isAtEnd && next && turnsEarly(point, unitOf(m_poses[next->pose].at - at)))
            return shortAt(point.pose);
        if (point.pose >= m_off)
            return offTheLine(m_off, point.pose);
        m_leg += isAtEnd && nextLine() ? 1 : 0;
        return std::nullopt;
    }

    /// Whether that is the way of the next leg, or to its end.
    bool headsOn(Point from, Point way) const {
        const Stretch* next = nextLine();
        const double likeness = next ? std::max(way.dot(next->way), way.dot(unitOf(next->end() - from))) : 0;
        return likeness > sameWay && likeness > way.dot(line().way);
    }

    bool turnsEarly(const TurningPoint& point, Point way) const {
        constexpr double hasSetOff = 0.2;
        constexpr double sharpTurn = 0.5;
        constexpr double clearTurn = 0.75;
        const Point at = m_poses[point.pose].at;
        const double onward = way.dot(line().way);
        const auto isAtEnd = [this](const Pose& pose) {
            return (pose.at - line().end()).length() < m_tolerance / 2;
        };
        // Noise makes corners too, but then the car goes on to the end.
        if (point.pose < m_off &&
            std::ranges::any_of(m_poses.subspan(point.pose, m_off - point.pose), isAtEnd))
            return false;
        return line().along(at) > hasSetOff &&
               (onward < sharpTurn || ((point.isStop || onward < clearTurn) && headsOn(at, way)));
    }

    Departure shortAt(int pose) const {
        const auto [seconds, at, yaw] = m_poses[pose];
        return {DepartureKind::Short, m_leg, seconds, seconds, line().length - line().along(at), at};
    }

    /// The pose `named` says which fault it is, and the car's move ends at `last`.
    Departure offTheLine(int named, int last) const {
        const Point at = m_poses[named].at;
        const double across = line().across(at);
        if (line().along(at) - line().length > std::abs(across))
            return measured(DepartureKind::Overshoot, last,
                            [this](Point place) { return line().along(place) - line().length; });
        if (const Point from = m_poses[m_moveBegins].at;
            line().along(at) < m_tolerance && line().along(from) < m_tolerance) {
            if (nextLine() && unitOf(at - from).dot(nextLine()->way) > sameWay)
                return shortAt(m_moveBegins);
            Departure wrongWay = measured(DepartureKind::WrongWay, last,
                                          [this](Point place) { return line().distanceTo(place); });
            wrongWay.cells = 0;
            return wrongWay;
        }
        const double side = std::copysign(1.0, across);
        Departure drift =
            measured(DepartureKind::Drift, last, [&](Point place) { return side * line().across(place); });
        drift.kind = drift.wall ? DepartureKind::Clip : DepartureKind::Drift;
        drift.cells *= side;
        return drift;
    }

    /// A fault of the move that ends at that pose, from where `size` begins to grow to where it is greatest.
    Departure measured(DepartureKind kind, int last, const auto& size) const {
        constexpr double leastGrowth = 0.02;
        int worst = std::min(m_moveBegins, last);
        std::optional<Cell> wall;
        for (int pose = worst; pose <= last; ++pose) {
            worst = size(m_poses[pose].at) > size(m_poses[worst].at) + leastGrowth ? pose : worst;
            if (!wall)
                wall = wallUnderCar(m_poses[pose].at, m_drive.route.legs[m_leg].walls,
                                    m_drive.options.wallDepth());
        }
        int begins = worst;
        while (begins > m_moveBegins && size(m_poses[begins].at) > m_tolerance / 2)
            --begins;
        const double cells = std::max(size(m_poses[worst].at), size(m_poses[last].at));
        return {kind, m_leg, m_poses[begins].seconds, m_poses[worst].seconds, cells, m_poses[worst].at, wall};
    }

    std::optional<Departure> gapJustBefore() const {
        constexpr double longestSilence = 0.5;
        constexpr double justBefore = 0.5;
        for (int pose = m_off; pose > 0 && m_poses[pose].seconds >= m_poses[m_off].seconds - justBefore;
             --pose) {
            const Pose& last = m_poses[pose - 1];
            // Some cars send a pose only now and then, and that is no gap.
            const double usual = pose > 1 ? last.seconds - m_poses[pose - 2].seconds : 0;
            if (m_poses[pose].seconds - last.seconds > longestSilence + 2 * usual &&
                (m_poses[pose].at - last.at).length() > m_tolerance)
                return Departure{DepartureKind::Gap,
                                 m_drive.places[pose - 1].leg,
                                 last.seconds,
                                 m_poses[pose].seconds,
                                 0,
                                 last.at};
        }
        return std::nullopt;
    }

    const FollowedDrive& m_drive;
    Poses m_poses;
    double m_tolerance;
    int m_off; ///< The first pose that is off the plan.
    int m_leg = 0;
    int m_moveBegins = 0; ///< The pose of the turning point before.
};

} // namespace

Departure departureOffTheLine(const FollowedDrive& drive) {
    return FaultNamer(drive).name();
}

std::optional<Departure> firstMisplacedStop(const FollowedDrive& drive) {
    constexpr double almostStraight = 0.8;
    constexpr double farthest = 1.6;
    const std::vector<RouteLeg>& legs = drive.route.legs;
    const std::vector<int> stops = stopsOf(drive.poses.first(drive.places.size()));
    const auto isAt = [&](std::size_t stop, Point place) {
        return stop < stops.size() &&
               (drive.poses[stops[stop]].at - place).length() <= 1.5 * drive.options.tolerance;
    };
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
        const auto [seconds, at, yaw] = drive.poses[stops[stop]];
        const int current = drive.places[stops[stop]].leg;
        for (int leg = std::max(0, current - 1); leg <= current && leg + 1 < std::ssize(legs); ++leg) {
            const Stretch& own = legs[leg].line;
            const Stretch& next = legs[leg + 1].line;
            const double past = own.along(at) - own.length;
            // It began the leg from rest, and this stop stands in for the one at its end.
            if (own.way.dot(next.way) < almostStraight || std::abs(past) > farthest ||
                !isAt(stop - 1, own.from) || isAt(stop, own.from) || isAt(stop, own.end()) ||
                isAt(stop, next.end()) || isAt(stop + 1, own.end()))
                continue;
            if (past > 0)
                return Departure{DepartureKind::Overshoot, leg, seconds, seconds, past, at};
            if (stop + 1 < stops.size())
                return Departure{DepartureKind::Short, leg, seconds, seconds, -past, at};
        }
    }
    return std::nullopt;
}

} // namespace sokoscope
