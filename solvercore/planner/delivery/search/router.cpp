#include "planner/delivery/search/router.h"

#include "planner/build_options.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

Router::Router(const Ranking& ranking)
    : m_turnsComeFirst(ranking.objective == Objective::Turns),
      m_step(ranking.score({.steps = 1, .length = lengthPerCell})), m_blast(ranking.score({.blasts = 1})),
      m_router(std::in_place_type<TurnRouter>, ranking) {
    if (ranking.countsLegs())
        m_router.emplace<LegRouter>(ranking.robot);
}

int Router::search(const Bitboard& free, Cell car, Heading heading) {
    if (LegRouter* legs = std::get_if<LegRouter>(&m_router); build::hasMecanum && legs)
        return legs->search(free, car, heading, free);
    std::get_if<TurnRouter>(&m_router)->search(free, car, heading);
    return tuning::price::routing(free.count());
}

int Router::searchTo(Cell goal, Heading then, const Bitboard& free, Cell car, Heading heading) {
    return search(m_turnsComeFirst ? cellsOfStraightestDrives(free, car, heading, goal, then) : free, car,
                  heading);
}

Score Router::scoreTo(Cell cell, Heading then) const {
    if (const TurnRouter* turns = std::get_if<TurnRouter>(&m_router))
        return turns->scoreTo(cell, then);
    const int time = std::get_if<LegRouter>(&m_router)->timeTo(cell, then);
    return time == LegRouter::never ? never : time * Ranking::majorUnit;
}

bool Router::appendDrive(Cell cell, Heading then, Path& path, LegEnds& legEnds) const {
    if (const LegRouter* legs = std::get_if<LegRouter>(&m_router); build::hasMecanum && legs)
        return legs->appendDrive(cell, then, path, legEnds);
    return std::get_if<TurnRouter>(&m_router)->appendDrive(cell, then, path);
}

} // namespace sokoscope::planner
