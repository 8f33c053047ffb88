#pragma once

#include "cli/arguments.h"

namespace sokoscope::cli {

/// What `--out` names. Empty for standard output.
QString outputName(const Arguments& arguments);

/// Fails for a file or folder that the command reads, which is never overwritten.
std::optional<Failure> checkNotInput(const Arguments& arguments, const QString& fileName);

/// `outputName` as a folder, which is made if need be.
QString makeOutputFolder(const Arguments& arguments);

/// Saves the text where `--out` says, or else prints it.
void writeOutput(const Arguments& arguments, const QString& text);

} // namespace sokoscope::cli
