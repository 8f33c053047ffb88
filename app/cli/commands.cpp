#include "cli/command.h"

namespace sokoscope::cli {

Command solveCommand();
Command convertCommand();

QList<Command> allCommands() {
    QList<Command> commands;
    commands << solveCommand();
    commands << convertCommand();
    return commands;
}

} // namespace sokoscope::cli
