#pragma once

#include "tasks/duel/solver_command.h"

#include <atomic>
#include <chrono>

namespace sokoscope {

inline constexpr int maxSolverOutputBytes = 1024 * 1024;

struct ExternalSolver {
    SolverCommand command;
    std::chrono::milliseconds timeout{3000};

    /// The input goes to standard input too, as it does anyway if the command has no `{map}`.
    bool feedsStandardInput = false;
};

struct SolverInput {
    QString text;
    QString suffix;                ///< Of the file that `{map}` stands for.
    QMap<QString, QString> values; ///< For the other names in braces.
};

struct SolverRun {
    enum class Ending : std::uint8_t { Exited, Killed, TimedOut, Flooded, Cancelled, NotStarted };

    Ending ending = Ending::NotStarted;
    int exitCode = 0; ///< Or the signal that killed it.
    QString output;
    QString errors; ///< The end of its standard error, or why it did not start.
};

/// Runs it once, and leaves neither a process nor a file behind.
SolverRun runSolver(const ExternalSolver& solver, const SolverInput& input,
                    const std::atomic<bool>* cancelled);

} // namespace sokoscope
