#include "analysis/track/departure.h"
#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// How long a car may stand, in seconds.
constexpr double longestRestOnLeg = 2;
constexpr double longestRestAtWaypoint = 5; // Beyond the planned wait.
constexpr double longestRestInStartZone = 2;

struct PlacedRest {
    Rest rest;
    Point at;
    int leg = 0;
    bool isAtEnd = false;
};

PlacedRest placed(const FollowedDrive& drive, const Rest& rest) {
    const int middle = (rest.first + rest.last) / 2;
    const PlanPlace place = drive.places[std::min<std::size_t>(middle, drive.places.size() - 1)];
    const Point at = drive.poses[middle].at;
    const bool isAtEnd = (at - drive.route.legs[place.leg].line.end()).length() <= drive.options.tolerance;
    const bool isOnNext = place.hasReachedEnd && !isAtEnd && place.leg + 1 < std::ssize(drive.route.legs);
    return {rest, at, place.leg + (isOnNext ? 1 : 0), isAtEnd};
}

std::optional<DepartureKind> faultOfRest(const FollowedDrive& drive, const PlacedRest& stand) {
    const std::vector<RouteLeg>& legs = drive.route.legs;
    const RouteLeg& leg = legs[stand.leg];
    const bool isLast = stand.leg + 1 == std::ssize(legs);
    if (stand.isAtEnd && isLast)
        return std::nullopt;
    const double seconds = stand.rest.seconds(drive.poses);
    const double planned = stand.isAtEnd ? leg.waitSeconds : 0;
    if (drive.options.startZone.has(nearestCell(stand.at)) &&
        legs[stand.leg + (stand.isAtEnd ? 1 : 0)].leavesBoxes &&
        seconds > std::max(longestRestInStartZone, planned + 1))
        return DepartureKind::StartZone;

    // No later leg shows that the last one was cut short: the car only stays where it is.
    constexpr double staysFor = 0.7;
    constexpr double mostShortfall = 1.5;
    if (isLast && stand.rest.last + 1 == std::ssize(drive.poses) && seconds > staysFor &&
        leg.line.length - leg.line.along(stand.at) < mostShortfall)
        return DepartureKind::Short;

    const bool mayRead = drive.route.hasUnknownReads &&
                         (stand.at - Point::of(nearestCell(stand.at))).length() < drive.options.tolerance;
    const double longest = stand.isAtEnd || mayRead ? planned + longestRestAtWaypoint : longestRestOnLeg;
    return seconds > longest ? std::optional(DepartureKind::Stall) : std::nullopt;
}

Departure restDeparture(const FollowedDrive& drive, DepartureKind kind, const PlacedRest& stand) {
    const Stretch& line = drive.route.legs[stand.leg].line;
    return {kind,
            stand.leg,
            drive.poses[stand.rest.first].seconds,
            drive.poses[stand.rest.last].seconds,
            stand.isAtEnd ? 0 : line.length - line.along(stand.at),
            stand.at};
}

} // namespace

std::optional<Departure> firstLongRest(const FollowedDrive& drive) {
    // A log may begin long before the run, so the first rest counts only if it is all that there is.
    const Poses poses = drive.poses;
    const Rest beforeStart = restFrom(poses, 0);
    if (beforeStart.last + 1 == std::ssize(poses) && drive.options.startZone.has(nearestCell(poses[0].at)) &&
        beforeStart.seconds(poses) > longestRestInStartZone)
        return restDeparture(drive, DepartureKind::StartZone, placed(drive, beforeStart));
    for (int first = beforeStart.last + 1; first < std::ssize(drive.places);) {
        const PlacedRest stand = placed(drive, restFrom(poses, first));
        if (const std::optional<DepartureKind> kind = faultOfRest(drive, stand))
            return restDeparture(drive, *kind, stand);
        first = stand.rest.last + 1;
    }
    return std::nullopt;
}

} // namespace sokoscope
