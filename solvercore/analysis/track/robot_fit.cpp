// Legs are timed at their middles, where the car is fastest and noise matters least. The line through two
// samples that leaves the least median error picks out the samples to trust, even if nearly half are spoiled.
// Least squares then fits those.

#include "analysis/track/robot_fit.h"

#include <algorithm>
#include <limits>

namespace sokoscope {

namespace {

using FitSamples = std::vector<RobotFit::Sample>;

constexpr int leastFitSamples = 3;
constexpr double leastSpreadOfCells = 0.4;

struct FitLine {
    double slope = 0;
    double offset = 0;

    double missOf(const RobotFit::Sample& sample) const {
        return std::abs(sample.seconds - slope * sample.cells - offset);
    }
};

double medianMiss(const FitLine& line, const FitSamples& samples) {
    std::vector<double> misses;
    for (const RobotFit::Sample& sample : samples)
        misses.push_back(line.missOf(sample));
    // Two samples lie on the line by its making, and say nothing.
    const auto middle = misses.begin() + std::min(std::ssize(misses) / 2 + 1, std::ssize(misses) - 1);
    std::ranges::nth_element(misses, middle);
    return *middle;
}

void markOutliers(FitSamples& samples) {
    constexpr std::size_t mostTried = 40;
    constexpr double leastLimit = 0.08;
    constexpr double limitOverMedian = 3.5;
    const std::size_t stride = 1 + samples.size() / mostTried;
    FitLine best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t a = 0; a < samples.size(); a += stride) {
        for (std::size_t b = 0; b < samples.size(); b += stride) {
            const double apart = samples[b].cells - samples[a].cells;
            if (apart < leastSpreadOfCells)
                continue;
            const double slope = (samples[b].seconds - samples[a].seconds) / apart;
            const FitLine line{slope, samples[a].seconds - slope * samples[a].cells};
            if (const double miss = medianMiss(line, samples); miss < least) {
                least = miss;
                best = line;
            }
        }
    }
    for (RobotFit::Sample& sample : samples)
        sample.isUsed = best.missOf(sample) <= std::max(leastLimit, limitOverMedian * least);
}

std::optional<RobotFit> fitOf(FitSamples samples) {
    if (std::ssize(samples) < leastFitSamples)
        return std::nullopt;
    markOutliers(samples);
    FitSamples used = samples;
    std::erase_if(used, [](const RobotFit::Sample& sample) { return !sample.isUsed; });
    if (std::ssize(used) < leastFitSamples)
        return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax(used, {}, &RobotFit::Sample::cells);
    if (longest.cells - shortest.cells < leastSpreadOfCells)
        return std::nullopt;

    const auto mean = [&used](const auto& figure) {
        double sum = 0;
        for (const RobotFit::Sample& sample : used)
            sum += figure(sample);
        return sum / static_cast<double>(used.size());
    };
    const double cells = mean([](const auto& sample) { return sample.cells; });
    const double seconds = mean([](const auto& sample) { return sample.seconds; });
    const double squares = mean([](const auto& sample) { return sample.cells * sample.cells; });
    const double products = mean([](const auto& sample) { return sample.cells * sample.seconds; });
    FitLine line{(products - cells * seconds) / (squares - cells * cells)};
    line.offset = seconds - line.slope * cells;
    if (line.offset < 0) // A car that does not stop.
        line = {products / squares, 0};
    if (line.slope <= 0)
        return std::nullopt;
    const double error =
        std::sqrt(mean([&](const auto& sample) { return std::pow(line.missOf(sample), 2); }));
    return RobotFit{line.slope, line.offset, error, std::move(samples)};
}

} // namespace

int RobotFit::usedSamples() const {
    return static_cast<int>(std::ranges::count_if(samples, &Sample::isUsed));
}

RobotProfile RobotFit::appliedTo(RobotProfile robot) const {
    const auto milliseconds = [](double seconds) {
        return static_cast<int>(std::lround(std::min<double>(1000 * seconds, RobotProfile::maxMs)));
    };
    robot.cellMs = milliseconds(cellSeconds);
    robot.legMs = milliseconds(legSeconds);
    return asRealCar(robot);
}

std::optional<RobotFit> fitRobot(const PlannedRoute& route, std::span<const LegTimes> times) {
    FitSamples pairs;
    FitSamples singles;
    for (std::size_t leg = 0; leg < times.size(); ++leg) {
        const LegTimes& own = times[leg];
        const double cells = route.legs[leg].line.length;
        if (!own.asPlanned || route.legs[leg].hasEvent)
            continue;
        if (own.begin && own.end)
            singles.push_back({cells, *own.end - *own.begin});
        if (const LegTimes* next = leg + 1 < times.size() ? &times[leg + 1] : nullptr;
            next && next->asPlanned && own.halfway && next->halfway)
            pairs.push_back({(cells + route.legs[leg + 1].line.length) / 2, *next->halfway - *own.halfway});
    }
    // Where long and short legs take turns, all pairs are alike, and only whole legs tell the figures apart.
    std::optional<RobotFit> fit = fitOf(pairs);
    return fit || std::ssize(pairs) < leastFitSamples ? fit : fitOf(singles);
}

} // namespace sokoscope
