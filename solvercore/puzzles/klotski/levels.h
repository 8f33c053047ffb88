#pragma once

#include "puzzles/klotski/klotski.h"

#include <span>

namespace sokoscope::puzzles {

struct KlotskiLevel {
    std::string_view rows;
    int moves; ///< Of a shortest solution, in each metric.
    int steps;
};

/// 横刀立马, the standard opening.
inline constexpr KlotskiLevel standardOpening{"BAAC/BAAC/DEEF/DGHF/I..J", 81, 116};

/// Easiest first. They are what `findGradedLevels` returns, written out so that the list opens at once.
std::span<const KlotskiLevel> gradedLevels();

/// Searches backwards from every solved position of the traditional sets of pieces (five generals, each
/// standing or lying, and four soldiers), and picks a tidy position at each of a rising series of distances.
std::vector<Klotski> findGradedLevels();

} // namespace sokoscope::puzzles
