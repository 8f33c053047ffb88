#include "puzzles/fifteen/pattern_space.h"

namespace sokoscope::puzzles {

PatternSpace::PatternSpace(FifteenGoal goal, const PatternDatabases& databases)
    : m_plain(goal), m_databases(databases.parts()) {
    const Fifteen solved = Fifteen::solved(goal);
    for (std::size_t side = 0; side < m_views.size(); ++side) {
        View& view = m_views[side];
        for (int cell = 0; cell < Fifteen::cellCount; ++cell) {
            const int turned = goal == FifteenGoal::BlankFirst ? cell : Fifteen::cellCount - 1 - cell;
            view.cells[cell] =
                side == 0 ? turned : turned % Fifteen::side * Fifteen::side + turned / Fifteen::side;
            view.tileFor[view.cells[cell]] = solved.tiles[cell];
        }
        for (int part = 0; part < PatternDatabases::count; ++part) {
            for (const int tile : m_databases[part].tiles())
                view.partOfTile[view.tileFor[tile]] = part;
        }
    }
}

PatternSpace::State PatternSpace::stateOf(const Fifteen& position) const {
    State state{.tiles = FifteenSpace::stateOf(position)};
    for (std::size_t side = 0; side < m_views.size(); ++side) {
        const View& view = m_views[side];
        for (int part = 0; part < PatternDatabases::count; ++part) {
            const PatternDatabase& database = m_databases[part];
            std::vector<int> cells = database.tiles();
            for (int& tile : cells)
                tile = view.cells[position.cellOf(view.tileFor[tile])];
            const auto placement = database.placements().placementOf(cells, view.cells[position.cellOf(0)]);
            const int distance = database.distance(placement);
            state.lookups[side][part] = {placement, static_cast<std::int16_t>(distance)};
            state.sums[side] += distance;
        }
    }
    return state;
}

} // namespace sokoscope::puzzles
