#pragma once

#include "tasks/solve_options.h"

class QSettings;

namespace sokoscope {

/// The longest that the window offers.
inline constexpr int maxTimeLimitSeconds = 3600;

/// All but the pins. Whatever is missing or damaged takes its default.
SolveOptions loadSolveOptions(const QSettings& settings);
void saveSolveOptions(const SolveOptions& options, QSettings& settings);

/// "(1, 5) (1, 6)", as the start zone is typed and remembered.
QString cellListText(const Bitboard& cells);
Expected<Bitboard> parseCellList(const QString& text);

} // namespace sokoscope
