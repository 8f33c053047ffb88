#include "document/timeline.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

double Timeline::secondsAt(double position) const {
    const int done = std::clamp(static_cast<int>(position), 0, length);
    return std::lerp(seconds[done], seconds[std::min(done + 1, length)], position - done);
}

double Timeline::positionAt(double time) const {
    const auto next = std::ranges::upper_bound(seconds, time);
    if (next == seconds.begin() || next == seconds.end())
        return next == seconds.end() ? length : 0;
    return static_cast<double>(next - seconds.begin() - 1) + (time - next[-1]) / (*next - next[-1]);
}

} // namespace sokoscope
