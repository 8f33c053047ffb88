#pragma once

#include "formats/paths/reading/runs.h"

namespace sokoscope::reading {

/// Which letter a count that is written against letters belongs to.
enum class CountSide : std::uint8_t { BeforeLetter, AfterLetter };

/// Plainly `R3U2` rather than `3R2U`: its first letter has a count after it, and some count has no letter
/// after it.
CountSide likelyCountSide(Moves moves);

struct WrittenSteps {
    std::string letters; ///< In the case that they were typed in. A count with no letter stays as a digit.
    std::vector<TextPlace> places;
};

/// With counts and groups written out. It stops once there are more than `most`.
WrittenSteps writeOut(Moves moves, CountSide side, std::size_t most = maxPathSteps);

} // namespace sokoscope::reading
