// For the benchmarks of the window. Times are this process's CPU time where the C library measures that, as
// it does on Linux and macOS.

#pragma once

#include <QTest>

#include <algorithm>
#include <ctime>
#include <functional>

namespace sokoscope::test {

inline double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The diagnosis and the map's checks run on other threads, whose time would count too.
inline void waitUntilIdle() {
    double before = 0;
    do {
        before = cpuMilliseconds();
        QTest::qWait(1000);
    } while (cpuMilliseconds() - before > 15);
}

struct FrameTimes {
    double median = 0;
    double percentile99 = 0;
};

/// Calls `seek(frame)` many times, and lets the whole window draw each.
inline FrameTimes timeFrames(const std::function<void(int)>& seek) {
    constexpr int frameCount = 400;
    waitUntilIdle();
    std::vector<double> times;
    for (int frame = 0; frame < frameCount; ++frame) {
        const double begin = cpuMilliseconds();
        seek(frame);
        // One pass for the scene's changes, and one for the repaint that they ask for.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        times.push_back(cpuMilliseconds() - begin);
    }
    std::ranges::sort(times);
    return {times[frameCount / 2], times[frameCount * 99 / 100]};
}

} // namespace sokoscope::test
