#pragma once

#include "tasks/duel/duel.h"

#include <QCoreApplication>

namespace sokoscope::duel {

struct Duel {
    Q_DECLARE_TR_FUNCTIONS(Duel)
};

/// What is wrong with one answer.
struct Flaw {
    FindingKind kind = FindingKind::IllegalPath;
    int variety = 0; ///< Such as the path's fault or the exit status. Shrinking keeps it, with the kind.
    QString message;

    bool isLike(const Flaw& other) const { return kind == other.kind && variety == other.variety; }
};

/// A hang, a crash or a flood, whatever the game. A solver that says "no solution" may exit as it likes.
std::optional<Flaw> flawOfRun(const SolverRun& run, const ExternalSolver& solver);

bool saysNoSolution(const QString& output);

/// False if the run says nothing about the solver.
inline bool answered(const SolverRun& run) {
    return run.ending != SolverRun::Ending::NotStarted && run.ending != SolverRun::Ending::Cancelled;
}

DuelTrial notStarted(const SolverRun& run, const ExternalSolver& solver);

DuelTrial runMapTrial(const DuelOptions& options, int index, SolveRunner& runner);
DuelTrial runRotationTrial(const DuelOptions& options, int index);

} // namespace sokoscope::duel
