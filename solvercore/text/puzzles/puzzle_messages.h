#pragma once

#include "puzzles/solve.h"

#include <QString>

namespace sokoscope::puzzles {

// As in io/messages.h: `codeOf` never changes, `nameOf` is a short translated name, `describe` a sentence.

inline constexpr std::array puzzleKinds{PuzzleKind::Fifteen, PuzzleKind::Klotski, PuzzleKind::Rotation};
inline constexpr std::array fifteenGoals{FifteenGoal::BlankLast, FifteenGoal::BlankFirst};
inline constexpr std::array klotskiMetrics{KlotskiMetric::Steps, KlotskiMetric::Moves};

QString codeOf(PuzzleKind kind);
QString codeOf(Algorithm algorithm);
QString codeOf(Ending ending);
QString codeOf(FifteenGoal goal);
QString codeOf(KlotskiMetric metric);

QString nameOf(PuzzleKind kind);
QString nameOf(Algorithm algorithm);
QString nameOf(Ending ending);
QString nameOf(FifteenGoal goal);
QString nameOf(KlotskiMetric metric);

QString describe(Algorithm algorithm);
QString describe(const PositionFault& fault);
QString describe(Ending ending, const Position& position, const SearchLimits& limits = {});

/// `number` counts from 1.
QString describe(MoveFault fault, PuzzleKind kind, int number, const std::string& move);

/// "Moves: 81" or "Steps: 116", as the position counts.
QString lengthText(const Position& position, int length);

} // namespace sokoscope::puzzles
