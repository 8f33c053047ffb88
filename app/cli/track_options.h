#pragma once

#include "cli/arguments.h"
#include "tasks/track/track_request.h"

namespace sokoscope::cli {

/// How a car's bytes become poses on the board.
Options trackSetupOptions();
TrackSetup trackSetupFrom(const Arguments& arguments);

/// `--tolerance`, in cells.
double toleranceFrom(const Arguments& arguments, const Axes& axes);

/// The options that say those axes.
QString optionsText(const Axes& axes);

} // namespace sokoscope::cli
