#pragma once

#include "cli/arguments.h"

namespace sokoscope::cli {

enum class ExitStatus : std::uint8_t {
    Success = 0,
    No = 1, ///< A well-formed "no": no plan, a bad path, problems found.
    BadInput = 2,
};

/// A command is one file that defines `Command NAMECommand()`, and a line in commands.cpp.
struct Command {
    QString name;
    QString operands; ///< For the usage line, such as "MAP".
    QString summary;  ///< One sentence.
    Options options;
    QStringList examples; ///< Command lines, less the program's name.
    ExitStatus (*run)(const Arguments& arguments) = nullptr;
};

QList<Command> allCommands();

} // namespace sokoscope::cli
