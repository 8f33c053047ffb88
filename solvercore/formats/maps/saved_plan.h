#pragma once

#include "analysis/given_path.h"
#include "formats/maps/map_file.h"

namespace sokoscope {

/// Only a mecanum car's reads are kept. A robot that turns reads all that it passes.
SavedPlan savedPlanOf(const QString& name, const GivenPath& path, const RobotProfile& robot);

/// The plan on the board as that is now. A leg that its letters cannot stand for is left out.
GivenPath givenPathOf(const SavedPlan& plan, const Board& start, const ReturnRule& returnRule);

} // namespace sokoscope
