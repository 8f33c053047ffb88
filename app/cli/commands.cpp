#include "cli/command.h"

namespace sokoscope::cli {

Command solveCommand();
Command verifyCommand();
Command trackCommand();
Command explainCommand();
Command exportCommand();
Command convertCommand();
Command checkCommand();
Command generateCommand();
Command setCommand();
Command puzzleCommand();
Command batchCommand();
Command duelCommand();

QList<Command> allCommands() {
    QList<Command> commands;
    commands << solveCommand();
    commands << verifyCommand();
    commands << trackCommand();
    commands << explainCommand();
    commands << exportCommand();
    commands << convertCommand();
    commands << checkCommand();
    commands << generateCommand();
    commands << setCommand();
    commands << puzzleCommand();
    commands << batchCommand();
    commands << duelCommand();
    return commands;
}

} // namespace sokoscope::cli
