#pragma once

#include "cli/arguments.h"

namespace sokoscope::cli {

/// `--baud`, `--idle` and `--record`.
Options trackSourceOptions();

/// All the bytes of a file, or of a link until it ends.
QByteArray bytesOfSource(const Arguments& arguments, const QString& source);

} // namespace sokoscope::cli
