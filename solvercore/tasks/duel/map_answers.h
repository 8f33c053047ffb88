#pragma once

#include "tasks/duel/trials.h"

namespace sokoscope::duel {

/// Both solvers' answers to one map.
struct MapAnswers {
    MapFile map;
    SolverInput input;
    SolverRun run;
    std::optional<SavedPlan> ours;
    PathCost ourCost;
    std::optional<SavedPlan> theirs;
    std::optional<Flaw> flaw;
    bool beatUs = false;
};

/// Their path is in the coordinates of the map as they were given it.
PathFrame frameOfInput(MapFormat format);

QString yourPlanName();

Grid withoutLabels(Grid grid);

/// The grid must have no faults. Fails if the chosen form cannot hold it.
Expected<MapAnswers> prepareMap(const Grid& grid, const DuelOptions& options);

void askOurSolver(MapAnswers& answers, const DuelOptions& options, Effort effort, SolveRunner& runner);

void askTheirSolver(MapAnswers& answers, const DuelOptions& options);

/// By replay and against `answers.ours`. Their solver must have answered.
void judgeTheirAnswer(MapAnswers& answers, const DuelOptions& options, SolveRunner& runner);

} // namespace sokoscope::duel
