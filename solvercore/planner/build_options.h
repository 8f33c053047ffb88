// What a firmware build may leave out, to save flash. The linker drops the code that these flags cut off.

#pragma once

namespace sokoscope::planner::build {

/// Polishing, the table of errands, and the beam's lanes.
#ifdef SOKOSCOPE_QUICK_ONLY
inline constexpr bool hasHigherEfforts = false;
#else
inline constexpr bool hasHigherEfforts = true;
#endif

#ifdef SOKOSCOPE_NO_MECANUM
inline constexpr bool hasMecanum = false;
#else
inline constexpr bool hasMecanum = true;
#endif

} // namespace sokoscope::planner::build
