#include "cli/command.h"

namespace sokoscope::cli {

Command solveCommand();
Command verifyCommand();
Command exportCommand();
Command convertCommand();

QList<Command> allCommands() {
    QList<Command> commands;
    commands << solveCommand();
    commands << verifyCommand();
    commands << exportCommand();
    commands << convertCommand();
    return commands;
}

} // namespace sokoscope::cli
