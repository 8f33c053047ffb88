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

/// Of what a car has sent, in a file or live. An hour of poses at 50 Hz is about 5 MiB and 720,000 numbers.
inline constexpr int maxTrackBytes = 64 * 1024 * 1024;
inline constexpr int maxTrackNumbers = 6'000'000;
inline constexpr int maxTrackRecords = 1'000'000;
inline constexpr int maxTrackRuns = 1000;

/// In one line or frame of it.
inline constexpr int maxTrackFields = 32;

} // namespace sokoscope
