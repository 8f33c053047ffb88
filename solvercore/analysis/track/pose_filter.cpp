#include "analysis/track/pose_filter.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// Whether one car can have sent both, the second after the first.
bool canFollow(const Pose& before, const Pose& after) {
    constexpr double fastest = 12; // Cells a second: over four times the speed of a team's car.
    constexpr double jitter = 0.6;
    constexpr double longestPause = 1;
    const double passed = after.seconds - before.seconds;
    return passed >= 0 && passed <= longestPause &&
           (after.at - before.at).length() <= jitter + fastest * passed;
}

/// Calls `visit(index, first, last)` with the poses within that time of each. A flood of poses with one time
/// gets a window of bounded size.
void forEachWindow(Poses poses, double reach, auto visit) {
    constexpr int mostOnEachSide = 32;
    int first = 0;
    int last = 0;
    for (int index = 0; index < std::ssize(poses); ++index) {
        while (poses[first].seconds < poses[index].seconds - reach || index - first > mostOnEachSide)
            ++first;
        while (last + 1 < std::ssize(poses) && poses[last + 1].seconds <= poses[index].seconds + reach &&
               last - index < mostOnEachSide)
            ++last;
        visit(index, first, std::max(last, index));
    }
}

} // namespace

std::vector<int> dropStrayPoses(std::vector<Pose>& poses) {
    constexpr int mostStraysInRow = 3;
    const int count = static_cast<int>(poses.size());
    std::vector<int> kept;
    const auto isFollowed = [&](int pose, int after) {
        return std::ranges::any_of(
            Poses(poses).subspan(after + 1).first(std::min(mostStraysInRow, count - after - 1)),
            [&](const Pose& next) { return canFollow(poses[pose], next); });
    };
    const auto isStray = [&](int index) {
        if (!kept.empty() && canFollow(poses[kept.back()], poses[index]))
            return false;
        if (!kept.empty() && isFollowed(kept.back(), index))
            return true;
        // At a reset or an end, the two sides do not agree. It is a stray if it stands alone and they do not.
        const bool steadyBefore = kept.size() < 2 || canFollow(poses[kept.end()[-2]], poses[kept.back()]);
        const bool steadyAfter = index + 2 >= count || isFollowed(index + 1, index + 1);
        return count > 2 && !isFollowed(index, index) && steadyBefore && steadyAfter && kept.size() != 1;
    };
    for (int index = 0; index < count; ++index)
        if (!isStray(index))
            kept.push_back(index);
    for (std::size_t place = 0; place < kept.size(); ++place)
        poses[place] = poses[kept[place]];
    poses.resize(kept.size());
    return kept;
}

std::vector<Pose> smoothed(Poses poses) {
    constexpr double reach = 0.065;
    std::vector<Pose> result(poses.begin(), poses.end());
    forEachWindow(poses, reach, [&](int index, int first, int last) {
        Point sum;
        for (int other = first; other <= last; ++other)
            sum = sum + poses[other].at;
        result[index].at = sum * (1.0 / (last - first + 1));
    });
    return result;
}

std::vector<float> speedsOf(Poses poses) {
    constexpr double reach = 0.085;
    std::vector<float> speeds(poses.size());
    forEachWindow(poses, reach, [&](int index, int first, int last) {
        const Pose& from = poses[std::max(0, std::min(first, index - 1))];
        const Pose& to = poses[std::min<std::size_t>(poses.size() - 1, std::max(last, index + 1))];
        if (to.seconds > from.seconds)
            speeds[index] = static_cast<float>((to.at - from.at).length() / (to.seconds - from.seconds));
    });
    return speeds;
}

float stoppedSpeed(std::span<const float> speeds) {
    constexpr float creeping = 0.5F;
    constexpr float share = 0.25F;
    std::vector<float> moving;
    std::ranges::copy_if(speeds, std::back_inserter(moving), [](float speed) { return speed > creeping; });
    if (moving.empty())
        return creeping;
    const auto high = moving.begin() + std::ssize(moving) * 4 / 5;
    std::ranges::nth_element(moving, high);
    return share * *high;
}

Rest restFrom(Poses poses, int first) {
    // Measured from the mean so far, which noise at the first pose cannot spoil.
    constexpr double radius = 0.2;
    Rest rest{first, first};
    Point sum = poses[first].at;
    while (rest.last + 1 < std::ssize(poses) &&
           (poses[rest.last + 1].at - sum * (1.0 / (rest.last - first + 1))).length() <= radius)
        sum = sum + poses[++rest.last].at;
    return rest;
}

} // namespace sokoscope
