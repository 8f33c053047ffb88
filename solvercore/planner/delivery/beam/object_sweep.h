// A sweep finds an object's whole journeys, so that the beam can deliver a box or blast a wall in one move.

#pragma once

#include "planner/delivery/search/best_plan.h"
#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

/// Every place that one object can be pushed to while the others stand still, with the fewest turns to each.
/// The car only goes round close beside it. A longer way round is slow to find, and is left to the beam's
/// straight pushes.
class ObjectSweep {
public:
    static constexpr int maxTurns = tuning::beam::sweepTurns;

    /// `first` is what it costs the car to begin each push. Returns the work done.
    int run(const Problem& problem, const Position& position, const Scene& scene, Cell object,
            const PerDirection<int>& first, int mostTurns);

    /// Calls `visit(cell, direction, turns)` for each delivery or detonation.
    void forEachEnding(auto&& visit) const {
        for (int layer = 0; layer < m_layerCount; ++layer)
            for (const Direction direction : allDirections)
                for (const Cell cell : m_arrivals[layer][direction] & m_endings)
                    visit(cell, direction, m_base + layer);
    }

    /// Appends the pushes that bring the object to a cell that the sweep reached, the last one along
    /// `direction`.
    bool appendPushes(Cell to, Direction direction, Pushes& pushes) const;

    struct Shape {
        Direction first = Direction::Up; ///< Of the first push.
        int steps = 0;                   ///< From there on.
    };

    /// Of the journey that `appendPushes` gives.
    Shape shapeOfJourney(Cell to, Direction direction) const;

private:
    /// Calls `visit(push)` for each push of a journey, the last first, until that returns false.
    bool walkBack(Cell to, Direction direction, auto visit) const;

    /// Notes that pushes along `direction` can start from `cells` in that layer, unless it is past the limit.
    void markReady(int layer, int layerLimit, Direction direction, const Bitboard& cells) {
        if (layer < layerLimit && cells.any()) {
            m_arrivals[layer][direction] |= cells;
            m_layerCount = std::max(m_layerCount, layer + 1);
        }
    }

    PerDirection<int> turnsRound(Cell cell, Direction in, unsigned wanted) const {
        return turnsToPush(m_open - Bitboard::of(cell), cell - in, in, cell, wanted);
    }

    /// Until a layer's turn comes it holds the cells from which a push is ready.
    std::array<PerDirection<Bitboard>, maxTurns> m_arrivals;
    Bitboard m_open;
    Bitboard m_endings;
    PerDirection<int> m_first;
    int m_base;
    int m_layerCount;
    Cell m_object;
};

} // namespace sokoscope::planner
