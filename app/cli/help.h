#pragma once

#include "cli/command.h"

namespace sokoscope::cli {

QString programHelp(const QList<Command>& commands);
QString commandHelp(const Command& command);

} // namespace sokoscope::cli
