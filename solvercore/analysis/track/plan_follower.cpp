// The car is followed leg by leg, and not by its distance from the whole plan: plans cross and retrace
// themselves, so a car that has gone wrong is often on some other leg. Time plays no part, except for rests.
//
// 1. On a leg, the car may be within the tolerance of it; and once it has reached the end, of the next too.
// 2. It is on the next leg once it has come clearly along that.
// 3. Where it first leaves that corridor, or its square enters a wall, the way it left names the fault.
// 4. After a fault it is followed more loosely, for the times and the chart, until it is lost.
// 5. A long rest is a fault too, if it comes first.

#include "analysis/track/plan_follower.h"

#include "analysis/track/driven_path.h"
#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// How long a car may stand, in seconds.
constexpr double longestRestOnLeg = 2;
constexpr double longestRestAtWaypoint = 5; // Beyond the planned wait.
constexpr double longestRestInStartZone = 2;

class PlanFollower {
public:
    PlanFollower(Poses poses, const PlannedRoute& route, const FollowOptions& options)
        : m_poses(poses), m_route(route), m_options(options), m_tolerance(options.tolerance) {
        m_result.legs.emplace_back();
    }

    Following follow(FollowUntil until) && {
        for (m_index = 0; m_index < std::ssize(m_poses); ++m_index) {
            takePose();
            if (until == FollowUntil::OffTheLine && (m_result.departure || m_hasFinished))
                return std::move(m_result);
        }
        timeLegs();
        const std::optional<Departure> rest = firstLongRest();
        if (rest && (!m_result.departure || rest->seconds < m_result.departure->seconds))
            m_result.departure = rest;
        if (!m_result.departure && !m_hasFinished)
            m_result.departure = unfinished();
        if (m_result.departure)
            m_result.legs[m_result.departure->leg].asPlanned = false;
        return std::move(m_result);
    }

private:
    /// Where the follower stood at one pose.
    struct Place {
        int leg = 0;
        bool hasReachedEnd = false;
    };

    Point car() const { return m_poses[m_index].at; }

    const Stretch& line() const { return m_route.legs[m_leg].line; }

    const Stretch* nextLine() const {
        return m_leg + 1 < std::ssize(m_route.legs) ? &m_route.legs[m_leg + 1].line : nullptr;
    }

    bool hasReachedEnd() const { return m_farthest >= line().length - m_tolerance; }

    /// A car must come this far to have begun a leg, or to have turned back.
    double clearly() const { return m_tolerance + 0.15; }

    double distanceFromPlan() const {
        const double own = line().distanceTo(car());
        return hasReachedEnd() && nextLine() ? std::min(own, nextLine()->distanceTo(car())) : own;
    }

    void takePose() {
        if (m_isLost) {
            m_result.distances.push_back(static_cast<float>(distanceFromLaterLegs()));
            return;
        }
        if (const double along = line().along(car()); along > m_farthest) {
            m_farthest = along;
            m_farthestPose = m_index;
        }
        if (hasBegunNextLeg()) {
            m_cellsBefore += line().length;
            ++m_leg;
            m_result.legs.emplace_back();
            m_farthest = line().along(car());
            m_farthestPose = m_index;
        }
        const double distance = distanceFromPlan();
        m_result.distances.push_back(static_cast<float>(distance));
        m_places.push_back({m_leg, hasReachedEnd()});
        const bool turnedBack = !hasReachedEnd() && line().along(car()) < m_farthest - clearly();
        const bool isOff = distance > m_tolerance || turnedBack || wallAt(m_index);

        if (isOff && m_hasFinished && (m_hasRestedAtEnd || !isPastEnd())) {
            m_isLost = true; // Whatever the car does after its plan is no fault of a leg's.
        } else if (isOff) {
            if (!m_result.departure)
                m_result.departure = departureNow(turnedBack);
            m_result.legs.back().asPlanned = false;
            constexpr double lostAt = 2.5;
            m_isLost = distance > lostAt;
        } else if (!m_result.departure && !m_hasFinished) {
            m_result.posesOnPlan = m_index + 1;
            m_result.cellsFollowed = m_cellsBefore + std::min(m_farthest, line().length);
        }
        if (!nextLine() && hasReachedEnd()) {
            constexpr double restAtEnd = 0.7;
            m_hasFinished = true;
            m_hasRestedAtEnd |= m_poses[m_index].seconds - m_poses[m_farthestPose].seconds > restAtEnd;
        }
    }

    bool hasBegunNextLeg() const {
        const Stretch* next = nextLine();
        if (!next)
            return false;
        if (m_result.legs.back().asPlanned)
            return hasReachedEnd() && next->along(car()) > clearly() &&
                   next->distanceTo(car()) <= m_tolerance;
        constexpr double mostShortfall = 1.5;
        const Point turnedAt = line().from + line().way * std::min(m_farthest, line().length);
        const Point since = car() - (next->way.dot(line().way) > 0 ? turnedAt : m_poses[m_farthestPose].at);
        return m_farthest >= line().length - mostShortfall && since.dot(next->way) > clearly();
    }

    double distanceFromLaterLegs() const {
        constexpr std::size_t mostLegs = 32;
        double nearest = line().distanceTo(car());
        for (std::size_t leg = m_leg; leg < std::min(m_route.legs.size(), m_leg + mostLegs); ++leg)
            nearest = std::min(nearest, m_route.legs[leg].line.distanceTo(car()));
        return nearest;
    }

    std::optional<Cell> wallAt(int pose) const {
        return wallUnderCar(m_poses[pose].at, m_route.legs[m_leg].walls, m_options.wallDepth());
    }

    bool isPastEnd() const { return line().along(car()) - line().length > std::abs(line().across(car())); }

    /// The last pose before this one at which `size` was small.
    int beginningOf(const auto& size) const {
        int pose = m_index;
        while (pose > 0 && m_places[pose - 1].leg >= m_leg - 1 && size(m_poses[pose].at) > m_tolerance / 2)
            --pose;
        return pose;
    }

    /// The fault as it grows from this pose on, for as long as `goesOn` holds and it does not clearly shrink.
    Departure growing(DepartureKind kind, int leg, const auto& size, const auto& goesOn) const {
        constexpr double shrinksBy = 0.25;
        constexpr double leastGrowth = 0.02;
        Departure fault{kind,        leg,  m_poses[beginningOf(size)].seconds, m_poses[m_index].seconds,
                        size(car()), car()};
        for (int pose = m_index; pose < std::ssize(m_poses); ++pose) {
            const Point at = m_poses[pose].at;
            if (pose > m_index && (!goesOn(at) || size(at) < fault.cells - shrinksBy))
                break;
            if (size(at) > fault.cells + leastGrowth) {
                fault.cells = size(at);
                fault.until = m_poses[pose].seconds;
                fault.at = at;
            }
            if (!fault.wall)
                fault.wall = wallAt(pose);
        }
        return fault;
    }

    Departure departureNow(bool turnedBack) {
        if (const std::optional<Departure> gap = gapJustBefore())
            return *gap;
        if (hasReachedEnd() && isPastEnd() && std::abs(line().across(car())) < m_tolerance)
            return growing(
                DepartureKind::Overshoot, m_leg,
                [this](Point at) { return line().along(at) - line().length; },
                [this](Point at) { return std::abs(line().across(at)) < clearly(); });
        const auto sideOf = [this](const Stretch& stretch) {
            return std::copysign(1.0, stretch.across(car()));
        };
        if (hasReachedEnd() && nextLine()) {
            // The end was reached, so the fault is the next leg's, unless the car was already beside this
            // one.
            const Point arrival = m_poses[m_farthestPose].at;
            if (m_farthestPose < m_index && std::abs(line().across(arrival)) < m_options.wallDepth()) {
                m_cellsBefore += line().length;
                m_farthest = m_route.legs[++m_leg].line.along(car());
                m_result.legs.emplace_back();
            }
        }
        const Stretch& own = line();
        const auto aside = [&own, side = sideOf(own)](Point at) { return side * own.across(at); };
        const Pose& turned = m_poses[beginningOf(aside)];
        const Point since = car() - turned.at;
        const bool headsAside = aside(car()) - aside(turned.at) > std::abs(since.dot(own.way));
        const bool headsOn = nextLine() && since.dot(nextLine()->way) > 0.9 * since.length();
        if (turnedBack && m_farthest > m_tolerance)
            return shortOfEnd(m_poses[m_farthestPose]);
        if (!turnedBack && headsOn && !hasReachedEnd() && (headsAside || hasJustRested(turned)))
            return shortOfEnd(turned);
        if (own.along(car()) < m_tolerance && (headsAside || own.along(car()) < 0) && m_farthest < clearly())
            return {DepartureKind::WrongWay, m_leg, turned.seconds, m_poses[m_index].seconds, 0, car()};
        Departure drift = growing(DepartureKind::Drift, m_leg, aside,
                                  [&own](Point at) { return own.along(at) < own.length - 0.1; });
        drift.kind = drift.wall ? DepartureKind::Clip : DepartureKind::Drift;
        drift.cells *= sideOf(own);
        return drift;
    }

    /// A car that stops early and then drives a slanted leg leaves the line at a flat angle, as a drift does.
    bool hasJustRested(const Pose& pose) const {
        constexpr double before = 1;
        constexpr double span = 0.2;
        constexpr double creeps = 0.08;
        for (int index = poseIndexAt(m_poses, pose.seconds - before); m_poses[index].seconds < pose.seconds;
             ++index)
            if (line().along(m_poses[index].at) > m_tolerance &&
                (poseAt(m_poses, m_poses[index].seconds + span).at - m_poses[index].at).length() < creeps)
                return true;
        return false;
    }

    Departure shortOfEnd(const Pose& turned) const {
        // It is short by what it lacked where it turned: that is where the next leg, drawn back, meets this
        // one.
        Point at = turned.at;
        if (const Stretch* next = nextLine(); next && std::abs(next->way.dot(line().rightHand())) > 0.1)
            at = at - next->way * (line().across(at) / next->way.dot(line().rightHand()));
        return {DepartureKind::Short,
                m_leg,
                turned.seconds,
                turned.seconds,
                line().length - line().along(at),
                at};
    }

    std::optional<Departure> gapJustBefore() const {
        constexpr double longestSilence = 0.5;
        constexpr double justBefore = 0.5;
        for (int pose = m_index; pose > 0 && m_poses[pose].seconds >= m_poses[m_index].seconds - justBefore;
             --pose) {
            const Pose& last = m_poses[pose - 1];
            if (m_poses[pose].seconds - last.seconds > longestSilence &&
                (m_poses[pose].at - last.at).length() > m_tolerance)
                return Departure{DepartureKind::Gap,
                                 m_places[pose - 1].leg,
                                 last.seconds,
                                 m_poses[pose].seconds,
                                 0,
                                 last.at};
        }
        return std::nullopt;
    }

    Departure unfinished() const {
        const Pose& last = m_poses.back();
        const int leg = m_leg + (hasReachedEnd() ? 1 : 0);
        return {DepartureKind::Unfinished,
                std::min(leg, static_cast<int>(m_result.legs.size()) - 1),
                last.seconds,
                last.seconds,
                line().length - line().along(last.at),
                last.at};
    }

    std::optional<Departure> firstLongRest() const {
        const Rest beforeStart = restFrom(m_poses, 0);
        if (beforeStart.last + 1 == std::ssize(m_poses))
            return m_options.startZone.has(nearestCell(m_poses[0].at)) &&
                           beforeStart.seconds(m_poses) > longestRestInStartZone
                       ? std::optional(restFault(DepartureKind::StartZone, beforeStart))
                       : std::nullopt;
        for (int first = beforeStart.last + 1; first < m_result.posesOnPlan;) {
            const Rest rest = restFrom(m_poses, first);
            if (const std::optional<DepartureKind> kind = faultOfRest(rest))
                return restFault(*kind, rest);
            first = rest.last + 1;
        }
        return std::nullopt;
    }

    Place placeOf(const Rest& rest) const {
        return m_places[std::min<std::size_t>((rest.first + rest.last) / 2, m_places.size() - 1)];
    }

    std::optional<DepartureKind> faultOfRest(const Rest& rest) const {
        const auto [number, isAtEnd] = placeOf(rest);
        const RouteLeg& leg = m_route.legs[number];
        const bool isLast = number + 1 == std::ssize(m_route.legs);
        const double seconds = rest.seconds(m_poses);
        const Point at = m_poses[(rest.first + rest.last) / 2].at;
        if (isAtEnd && isLast)
            return std::nullopt;
        const double planned = isAtEnd ? leg.waitSeconds : 0;
        if (m_options.startZone.has(nearestCell(at)) &&
            m_route.legs[number + (isAtEnd ? 1 : 0)].leavesBoxes &&
            seconds > std::max(longestRestInStartZone, planned + 1))
            return DepartureKind::StartZone;
        const bool mayRead =
            m_route.hasUnknownReads && (at - Point::of(nearestCell(at))).length() < m_tolerance;
        const bool isFinal = rest.last + 1 == std::ssize(m_poses);
        constexpr double stopsForGood = 0.7;
        if (isLast && isFinal && seconds > stopsForGood && leg.line.length - leg.line.along(at) < 1.5)
            return DepartureKind::Short;
        if (seconds > (isAtEnd || mayRead ? planned + longestRestAtWaypoint : longestRestOnLeg))
            return DepartureKind::Stall;
        return std::nullopt;
    }

    Departure restFault(DepartureKind kind, const Rest& rest) const {
        const int number = placeOf(rest).leg;
        const Stretch& own = m_route.legs[number].line;
        const Point at = m_poses[(rest.first + rest.last) / 2].at;
        return {kind,
                number,
                m_poses[rest.first].seconds,
                m_poses[rest.last].seconds,
                placeOf(rest).hasReachedEnd ? 0 : own.length - own.along(at),
                at};
    }

    /// When the car last passed that mark of a leg, going forwards, at or before that pose.
    double passedAt(const Stretch& own, double mark, int pose) const {
        while (pose > 0 && own.along(m_poses[pose - 1].at) > mark)
            --pose;
        if (pose == 0)
            return m_poses[0].seconds;
        const double before = own.along(m_poses[pose - 1].at);
        const double share = (mark - before) / (own.along(m_poses[pose].at) - before);
        return std::lerp(m_poses[pose - 1].seconds, m_poses[pose].seconds, share);
    }

    void timeLegs() {
        // Noise hides the moment of setting off. But a car that speeds up evenly takes as long to the first
        // mark as from there to the second, which is four times as far. Braking is the same backwards.
        constexpr double firstMark = 0.11;
        constexpr double secondMark = 4 * firstMark;
        std::vector<LegTimes>& times = m_result.legs;
        for (int pose = 0; pose < std::ssize(m_places); ++pose) {
            const int number = m_places[pose].leg;
            const Stretch& own = m_route.legs[number].line;
            const double along = own.along(m_poses[pose].at);
            if (!times[number].halfway && along > own.length / 2) {
                times[number].halfway = passedAt(own, own.length / 2, pose);
                times[number].begin = std::max(m_poses[0].seconds, 2 * passedAt(own, firstMark, pose) -
                                                                       passedAt(own, secondMark, pose));
                if (number > 0 && times[number - 1].begin)
                    times[number - 1].end = times[number].begin;
            }
            if (number + 1 == std::ssize(m_route.legs) && !times[number].end &&
                along > own.length - firstMark)
                times[number].end = 2 * passedAt(own, own.length - firstMark, pose) -
                                    passedAt(own, own.length - secondMark, pose);
        }
    }

    Poses m_poses;
    const PlannedRoute& m_route;
    FollowOptions m_options;
    double m_tolerance;

    int m_index = 0; ///< Of the pose.
    int m_leg = 0;
    double m_cellsBefore = 0; ///< The length of the earlier legs.
    double m_farthest = 0;    ///< Along this leg.
    int m_farthestPose = 0;
    bool m_hasFinished = false;
    bool m_hasRestedAtEnd = false;
    bool m_isLost = false;
    std::vector<Place> m_places; ///< For each pose, until the car is lost.
    Following m_result;
};

} // namespace

Following followPlan(Poses poses, const PlannedRoute& route, const FollowOptions& options,
                     FollowUntil until) {
    return poses.empty() || route.legs.empty() ? Following()
                                               : PlanFollower(poses, route, options).follow(until);
}

} // namespace sokoscope
