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

    /// See `DuelFinding::cause`.
    QString causeIn(const SolverRun& run) const;

    bool isLike(const Flaw& other) const { return kind == other.kind && variety == other.variety; }
};

std::optional<Failure> conflictIn(const DuelOptions& options);

/// A hang, a crash or a flood, whatever the game. A solver that says "no solution" may exit as it likes.
std::optional<Flaw> flawOfRun(const SolverRun& run, const ExternalSolver& solver);

/// On any line, since other output may stand around it.
bool saysNoSolution(const QString& output);

/// False if the run says nothing about the solver: it was stopped, or its program or script is not there.
bool answered(const SolverRun& run);

DuelTrial notStarted(const SolverRun& run, const ExternalSolver& solver);

DuelTrial runMapTrial(const DuelOptions& options, int index, SolveRunner& runner);
DuelTrial recheckMapTrial(const DuelOptions& options, const DuelFinding& finding, SolveRunner& runner);
DuelTrial runRotationTrial(const DuelOptions& options, int index);

} // namespace sokoscope::duel
