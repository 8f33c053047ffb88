// The car is followed leg by leg, and not by its distance from the whole plan: plans cross and retrace
// themselves, so a car that has gone wrong is often on some other leg. Time plays no part, except for rests.
//
// 1. On a leg, the car may be within the tolerance of it; and once it has reached the end, of the next too.
// 2. It is on the next leg once it has come clearly along that.
// 3. Where it first leaves that corridor, turns back, or enters a wall, it has left its plan.
// 4. After that it is followed more loosely, for the times and the chart. If it is lost even so, it is found
//    again once it drives one of the next legs from end to end.
// 5. A long rest is a fault too, if it comes first.

#include "analysis/track/plan_follower.h"

#include "analysis/track/driven_path.h"

#include <algorithm>
#include <bitset>

namespace sokoscope {

namespace {

constexpr int mostLegsAhead = 8;

class PlanFollower {
public:
    PlanFollower(Poses poses, const PlannedRoute& route, const FollowOptions& options)
        : m_poses(poses), m_route(route), m_options(options), m_tolerance(options.tolerance) {
        m_result.legs.emplace_back();
    }

    Following follow(FollowUntil until) && {
        for (m_index = 0; m_index < std::ssize(m_poses); ++m_index) {
            takePose();
            if (until == FollowUntil::OffTheLine && (m_firstOff || m_hasFinished))
                return std::move(m_result);
        }
        timeLegs();
        m_result.departure = firstDeparture();
        if (const std::optional<Departure>& departure = m_result.departure) {
            m_result.legs.resize(std::max<std::size_t>(m_result.legs.size(), departure->leg + 1));
            m_result.legs[departure->leg].asPlanned = false;
        }
        return std::move(m_result);
    }

private:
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
        if (m_firstOff)
            lookForLaterLeg();
        if (m_isLost) {
            m_result.distances.push_back(static_cast<float>(distanceFromLaterLegs()));
            m_places.push_back({m_leg});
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
            m_firstOff = m_firstOff.value_or(m_index);
            m_result.legs.back().asPlanned = false;
            constexpr double lostAt = 2.5;
            m_isLost = distance > lostAt;
        } else if (!m_firstOff && !m_hasFinished) {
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

    void lookForLaterLeg() {
        if (!m_isLost && m_result.legs.back().asPlanned) {
            m_isOnLater.reset();
            return;
        }
        for (int ahead = 0; ahead < mostLegsAhead && m_leg + ahead + 1 < std::ssize(m_route.legs); ++ahead) {
            const Stretch& later = m_route.legs[m_leg + ahead + 1].line;
            m_isOnLater[ahead] = (m_isOnLater[ahead] && later.distanceTo(car()) <= m_tolerance) ||
                                 (car() - later.from).length() <= m_tolerance / 2;
            if (m_isOnLater[ahead] && (car() - later.end()).length() <= m_tolerance / 2) {
                m_leg += ahead + 1;
                m_result.legs.resize(m_leg, {.asPlanned = false});
                m_result.legs.emplace_back();
                m_farthest = 0;
                m_isLost = false;
                m_isOnLater.reset();
                return;
            }
        }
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

    std::optional<Departure> firstDeparture() const {
        const auto upTo = [this](int poses) {
            return FollowedDrive{m_poses, m_route, m_options, std::span(m_places).first(std::max(1, poses))};
        };
        const std::optional<Departure> rest = firstLongRest(upTo(m_result.posesOnPlan));
        std::optional<Departure> off = firstMisplacedStop(upTo(m_result.posesOnPlan));
        if (m_firstOff)
            if (const Departure left = departureOffTheLine(upTo(*m_firstOff + 1));
                !off || left.leg <= off->leg)
                off = left;
        // A car that reads its label from the wrong place has not stalled there.
        if (rest &&
            (!off || (rest->kind == DepartureKind::Stall ? rest->until : rest->seconds) < off->seconds))
            return rest;
        if (off || m_hasFinished)
            return off;
        const Pose& last = m_poses.back();
        const int leg = m_leg + (hasReachedEnd() ? 1 : 0);
        return Departure{DepartureKind::Unfinished, leg, last.seconds, last.seconds, 0, last.at};
    }

    /// When the car last passed that mark of a leg, going forwards, at or before that pose.
    double passedAt(const Stretch& own, double mark, int pose) const {
        while (pose > 0 && own.along(m_poses[pose - 1].at) > mark)
            --pose;
        if (pose == 0)
            return m_poses[0].seconds;
        const double before = own.along(m_poses[pose - 1].at);
        const double share =
            (mark - before) / std::max(own.along(m_poses[pose].at) - before, mark - before + 1e-9);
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
    std::optional<int> m_firstOff; ///< The first pose that is off the plan.
    bool m_hasFinished = false;
    bool m_hasRestedAtEnd = false;
    bool m_isLost = false;
    std::bitset<mostLegsAhead>
        m_isOnLater;                 ///< For each of the next legs: the car has kept to it since its start.
    std::vector<PlanPlace> m_places; ///< For each pose.
    Following m_result;
};

} // namespace

Following followPlan(Poses poses, const PlannedRoute& route, const FollowOptions& options,
                     FollowUntil until) {
    return poses.empty() || route.legs.empty() ? Following()
                                               : PlanFollower(poses, route, options).follow(until);
}

} // namespace sokoscope
