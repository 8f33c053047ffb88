#include "analysis/track/axes.h"

#include "analysis/track/cell_walk.h"
#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

double cellsPerUnit(const Axes& axes) {
    constexpr std::array centimetres{0.0, 100.0, 1.0, 0.1};
    return axes.unit == LengthUnit::Cell ? 1
                                         : centimetres[static_cast<int>(axes.unit)] / axes.cellCentimetres;
}

Point mirrored(Point point, const Axes& axes) {
    return {axes.xLeft ? -point.x : point.x, axes.yUp ? -point.y : point.y};
}

/// The median of the poses around one. Strays cannot be dropped before the unit is known, and this is not
/// spoiled by them.
Pose medianAround(Poses poses, int index) {
    constexpr double dense = 0.03;
    const bool isDense = index > 0 && poses[index].seconds - poses[index - 1].seconds < dense;
    const int width = std::min(isDense ? 5 : 3, static_cast<int>(poses.size()));
    const Poses around =
        poses.subspan(std::clamp(index - width / 2, 0, static_cast<int>(poses.size()) - width), width);
    const auto median = [around](const auto& figure) {
        std::vector<double> figures;
        std::ranges::transform(around, std::back_inserter(figures), figure);
        std::ranges::sort(figures);
        return figures[figures.size() / 2];
    };
    return {median([](const Pose& pose) { return pose.seconds; }),
            {median([](const Pose& pose) { return pose.at.x; }),
             median([](const Pose& pose) { return pose.at.y; })}};
}

/// The first minutes before any reset, at ten poses a second.
std::vector<Pose> sampleOf(Poses sent) {
    constexpr double mostSeconds = 300;
    constexpr int mostPoses = 30'000;
    constexpr double apart = 0.095;
    std::vector<Pose> sample;
    for (int index = 0; index < std::min<std::ptrdiff_t>(std::ssize(sent), mostPoses); ++index) {
        const Pose pose = medianAround(sent, index);
        if (!sample.empty() &&
            (pose.seconds < sample.back().seconds - apart || pose.seconds > sample[0].seconds + mostSeconds))
            break;
        if (sample.empty() || pose.seconds >= sample.back().seconds + apart)
            sample.push_back(pose);
    }
    return sample;
}

/// Negative if they cannot be a drive on this board.
double fitOfSample(std::vector<Pose> poses, const Axes& axes, const RunSetting& setting,
                   const PlannedRoute& route) {
    constexpr double fastest = 8; // Cells a second.
    constexpr double nearStart = 0.75;
    for (Pose& pose : poses)
        pose.at = axes.toBoard(pose.at, setting.start.car);
    if (poses.empty() || (poses[0].at - Point::of(setting.start.car)).length() > nearStart)
        return -1;
    const std::vector<float> speeds = speedsOf(poses);
    if (10 * std::ranges::count_if(speeds, [](float speed) { return speed > fastest; }) > std::ssize(speeds))
        return -1;
    CellWalk walk(setting.start, setting.returnRule);
    for (auto pose = poses.begin(); pose != poses.end() && walk.legalSteps() == walk.steps(); ++pose)
        walk.moveTo(pose->at);
    // The plan says more: on an open floor most directions are legal.
    constexpr double planWeight = 4;
    return walk.legalSteps() - (walk.legalSteps() < walk.steps() ? 0.5 : 0) +
           planWeight * followPlan(poses, route, setting.follow, FollowUntil::OffTheLine).cellsFollowed;
}

Axes bestAmong(const std::vector<Axes>& candidates, const std::vector<Pose>& sample, Axes best,
               const RunSetting& setting) {
    constexpr double clearly = 0.9;
    const PlannedRoute route = setting.route();
    double bestFit = fitOfSample(sample, best, setting, route);
    for (const Axes& axes : candidates) {
        if (const double fit = fitOfSample(sample, axes, setting, route); fit > bestFit + clearly) {
            best = axes;
            bestFit = fit;
        }
    }
    return best;
}

} // namespace

Point Axes::toBoard(Point sent, Cell start) const {
    return origin.value_or(Point::of(start)) +
           mirrored(swapped ? Point{sent.y, sent.x} : sent, *this) * cellsPerUnit(*this);
}

Point Axes::toCar(Point place, Cell start) const {
    const Point way = mirrored(place - origin.value_or(Point::of(start)), *this) * (1 / cellsPerUnit(*this));
    return swapped ? Point{way.y, way.x} : way;
}

Axes bestAxes(Poses sent, const Axes& usual, const RunSetting& setting) {
    const std::vector<Pose> sample = sampleOf(sent);
    if (sample.empty())
        return usual;
    const Point start = Point::of(setting.start.car);
    std::vector<Axes> candidates;
    for (int turn = 0; turn < 8; ++turn) {
        for (const LengthUnit unit : allLengthUnits) {
            Axes axes{unit, (turn & 4) != 0, (turn & 2) != 0, (turn & 1) != 0, {}, usual.cellCentimetres};
            // The origin that puts the first pose at the start. Cars count from a cell's centre or corner.
            const Point off = axes.toBoard(sample[0].at, setting.start.car) - start;
            if (constexpr double noise = 0.35; off.length() > noise)
                axes.origin = start - Point{std::round(2 * off.x), std::round(2 * off.y)} * 0.5;
            if (constexpr double farthest = 2 * maxWidth; off.length() < farthest)
                candidates.push_back(axes);
        }
    }
    return bestAmong(candidates, sample, usual, setting);
}

Axes bestUnit(Poses sent, const Axes& usual, const RunSetting& setting) {
    std::vector<Axes> candidates;
    for (const LengthUnit unit : allLengthUnits)
        candidates.emplace_back(usual).unit = unit;
    return bestAmong(candidates, sampleOf(sent), usual, setting);
}

} // namespace sokoscope
