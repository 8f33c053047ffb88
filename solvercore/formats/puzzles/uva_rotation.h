#pragma once

#include "formats/expected.h"
#include "puzzles/solve.h"

namespace sokoscope::puzzles {

// The input and output of UVa problem 1343.

/// 24 numbers a case, on any lines, until a `0` or the end. A failure names the line.
Expected<std::vector<Rotation>> readRotationCases(const QString& text);

/// A line for each board, then `0`.
QString rotationInput(std::span<const Rotation> boards);

/// Two lines: the moves or `No moves needed`, then the centre digit. The problem has no board without an
/// answer; one gets `No solution` or `Gave up`, then 0.
QString rotationAnswer(const Rotation& board, const Solution& solution);

/// The digit that fills the centre after the moves.
int centreDigitAfter(const Rotation& board, const MoveList& moves);

} // namespace sokoscope::puzzles
