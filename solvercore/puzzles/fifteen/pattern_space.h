#pragma once

#include "puzzles/fifteen/fifteen_space.h"
#include "puzzles/fifteen/pattern_database.h"

#include <algorithm>

namespace sokoscope::puzzles {

/// The 15-puzzle, estimated by pattern databases. A position and its reflection in the blank's diagonal are
/// equally far from the goal, so both are looked up and the larger sum is taken.
class PatternSpace {
public:
    using Move = FifteenSpace::Move;

    struct Lookup {
        Placements::Placement placement;
        std::int16_t distance;
    };

    struct State {
        FifteenSpace::State tiles;
        std::array<std::array<Lookup, PatternDatabases::count>, 2> lookups;
        std::array<int, 2> sums;
    };

    PatternSpace(FifteenGoal goal, const PatternDatabases& databases);

    State stateOf(const Fifteen& position) const;

    static std::uint64_t key(const State& state) { return state.tiles; }

    bool isGoal(const State& state) const { return m_plain.isGoal(state.tiles); }

    static bool anyMove(const State& state, auto visit) { return FifteenSpace::anyMove(state.tiles, visit); }

    State apply(const State& state, Move move) const {
        State next = state;
        next.tiles = FifteenSpace::apply(state.tiles, move);
        const int tile = FifteenSpace::tileAt(state.tiles, move.tile);
        for (std::size_t side = 0; side < m_views.size(); ++side) {
            const View& view = m_views[side];
            const int part = view.partOfTile[tile];
            const PatternDatabase& database = m_databases[part];
            const Lookup& before = state.lookups[side][part];
            const Placements::Placement placement = database.placements().after(
                before.placement, {view.cells[move.tile], view.cells[move.blank]});
            const int distance = database.distanceBeside(placement, before.distance);
            next.lookups[side][part] = {placement, static_cast<std::int16_t>(distance)};
            next.sums[side] += distance - before.distance;
        }
        return next;
    }

    static bool undoes(Move move, Move previous) { return FifteenSpace::undoes(move, previous); }

    static int estimate(const State& state) { return std::max(state.sums[0], state.sums[1]); }

private:
    /// A symmetry of the board that takes the blank's goal to cell 0, where the databases have it.
    struct View {
        std::array<int, Fifteen::cellCount> cells;
        std::array<int, Fifteen::cellCount> tileFor; ///< The real tile that plays each of the databases'.
        std::array<int, Fifteen::cellCount> partOfTile;
    };

    FifteenSpace m_plain;
    std::span<const PatternDatabase> m_databases;
    std::array<View, 2> m_views{};
};

} // namespace sokoscope::puzzles
