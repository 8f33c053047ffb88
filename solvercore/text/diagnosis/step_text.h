#pragma once

#include "analysis/frames.h"

#include <QString>

namespace sokoscope {

// Translated plain text about single steps and whole paths.

QString codeOf(PathPhase phase);
QString nameOf(PathPhase phase);

/// What happens at a step, such as "Delivers box 1 to exit 0". Empty for plain driving.
QString eventText(const Frames& frames, int step);

/// One sentence on how the path ends: "Step 17 pushes box 2 into the wall at (5, 3)."
QString verdictText(const Frames& frames, const RobotProfile& robot = {});

/// The cells that `verdictText` speaks of.
Bitboard verdictCells(const Frames& frames);

/// The illegal step, or the length of a legal path that fails. Empty for a valid one.
std::optional<int> faultStep(const Frames& frames);

} // namespace sokoscope
