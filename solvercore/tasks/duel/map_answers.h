#pragma once

#include "tasks/duel/trials.h"

namespace sokoscope::duel {

/// Both solvers' answers to one map.
struct MapBout {
    MapFile map;
    SolverInput input;
    SolverRun run;
    std::optional<Plan> ours;
    std::optional<std::string> theirs;
    std::optional<Flaw> flaw;
    bool beatUs = false;
};

/// The grid must have no faults. Fails if the chosen form cannot hold it.
Expected<MapBout> prepareBout(const Grid& grid, const DuelOptions& options);

void playOurs(MapBout& bout, const DuelOptions& options, Effort effort, SolveRunner& runner);

/// Runs their solver, and judges its answer by replay and against `bout.ours`.
void playTheirs(MapBout& bout, const DuelOptions& options);

} // namespace sokoscope::duel
