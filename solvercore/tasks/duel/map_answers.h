#pragma once

#include "tasks/duel/trials.h"

namespace sokoscope::duel {

/// Both solvers' answers to one map.
struct MapAnswers {
    MapFile map;
    SolverInput input;
    SolverRun run;
    std::optional<Plan> ours;
    std::optional<std::string> theirs;
    std::optional<Flaw> flaw;
    bool beatUs = false;
};

/// The grid must have no faults. Fails if the chosen form cannot hold it.
Expected<MapAnswers> prepareMap(const Grid& grid, const DuelOptions& options);

void askOurSolver(MapAnswers& answers, const DuelOptions& options, Effort effort, SolveRunner& runner);

/// Runs their solver, and judges its answer by replay and against `answers.ours`.
void askTheirSolver(MapAnswers& answers, const DuelOptions& options);

} // namespace sokoscope::duel
