#pragma once

#include "cli/arguments.h"
#include "planner/constraints.h"

namespace sokoscope::cli {

/// `--order`, `--blast` and `--no-blast`.
Options constraintOptions();
Constraints constraintsFrom(const Arguments& arguments);

Option pinOption();
Pairing pinsFrom(const Arguments& arguments, int boxCount);

} // namespace sokoscope::cli
