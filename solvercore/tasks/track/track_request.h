#pragma once

#include "analysis/track/axes.h"
#include "formats/maps/map_overrides.h"
#include "formats/track/pose_fields.h"

namespace sokoscope {

/// How to read a car's stream. What is left empty is worked out from the stream.
struct TrackSetup {
    static constexpr double leastRate = 1;
    static constexpr double mostRate = 10'000;

    std::optional<Protocol> protocol;
    std::optional<std::pair<char, char>> frameBytes; ///< The head and the tail.
    std::optional<QByteArray> name;                  ///< Of the lines that have the poses.
    Fields fields;
    double rate = 50; ///< Poses a second, if they have no time.
    Axes axes;

    enum class Guess : std::uint8_t { Nothing, Unit, Axes };
    Guess guess = Guess::Axes; ///< How much of `axes` may give way to what fits better.

    bool operator==(const TrackSetup&) const = default;
};

/// What a car's runs are judged against.
struct TrackRequest {
    TrackSetup setup;

    /// If there is none, each run is on the last map that the stream has before it.
    std::optional<LoadedMap> map;
    bool takesOtherMaps = false; ///< The same even so, where that is plainly another map.
    MapOverrides overrides;      ///< For the stream's maps.

    /// On `map`. If there is none, a run has the last path that the stream has before it.
    std::optional<GivenPath> plan;
    bool takesLoggedPlans = true;
    bool prefersLoggedPlans = false;
    QString pathPattern;

    RobotProfile robot;
    FollowOptions follow;
};

} // namespace sokoscope
