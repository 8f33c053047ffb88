#pragma once

namespace sokoscope {

inline constexpr int maxFileBytes = 16 * 1024 * 1024;
inline constexpr int maxJsonDepth = 64;
inline constexpr int maxMapsInFile = 100'000;
inline constexpr int maxSavedPlans = 1000;

/// After run lengths and waypoints are turned into single steps.
inline constexpr int maxPathSteps = 100'000;

/// Moves or waypoints, of all the runs in one text.
inline constexpr int maxItemsInLog = 1'000'000;

} // namespace sokoscope
