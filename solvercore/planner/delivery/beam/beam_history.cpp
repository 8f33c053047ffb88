// A move stores only where its object started and ended. The pushes between are found by sweeping again.

#include "planner/delivery/beam/beam_history.h"

namespace sokoscope::planner {

namespace {

bool appendStraightPushes(const BeamMove& move, Pushes& pushes) {
    for (Cell cell = move.from; cell != move.to; cell = cell + move.direction) {
        if (pushes.full())
            return false;
        pushes.push_back({cell, move.direction});
    }
    return true;
}

} // namespace

bool BeamHistory::appendPushes(const Problem& problem, const BeamMove& last, ObjectSweep& sweep,
                               Monitor& monitor, Pushes& pushes) const {
    int depth = 0;
    for (const BeamMove* move = &last; move->parent != 0; move = &m_moves[move->parent])
        ++depth;
    Position position = problem.start();
    for (; depth >= 0; --depth) {
        // Links point backwards. Following them again for each move needs no memory.
        const BeamMove* move = &last;
        for (int back = 0; back < depth; ++back)
            move = &m_moves[move->parent];
        const Scene scene = problem.sceneOf(position);
        if (move->straight) {
            if (!appendStraightPushes(*move, pushes))
                return false;
        } else {
            const PerDirection<int> first =
                turnsToPush(scene.free, position.car, position.heading(), move->from);
            monitor.spend(sweep.run(problem, position, scene, move->from, first, unreachable));
            if (!sweep.appendPushes(move->to, move->direction, pushes))
                return false;
        }
        position = problem.moved(position, scene.floor, move->from, move->to, move->direction);
    }
    return true;
}

} // namespace sokoscope::planner
