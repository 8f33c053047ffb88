// The beam's guess at the cost from a position to the end: each box alone to its exit, and a tour that joins
// those journeys. It may be too high, so no proof rests on it.

#pragma once

#include "planner/delivery/beam/distances.h"
#include "planner/delivery/beam/tour_table.h"

namespace sokoscope::planner {

/// It is set up for one position, and then prices that position's successors cheaply.
class Estimator {
public:
    static constexpr int impossible = 1 << 12;
    static constexpr int mostPossible = impossible / 2; ///< A higher estimate has an impossible part.

    /// If `tours` has room for the boxes, their order is the best one, and else it is greedy.
    Estimator(const Problem& problem, Weights weights, const Distances& distances, const Position& position,
              TourTable tours = TourTable());

    /// For this position, or one that differs in the car, the bombs' cells and the box in `movedSlot` (-1 for
    /// none). Returns early, with some figure above `limit`, once the estimate must be above it.
    int estimate(const Position& position, const Bitboard& free, int movedSlot, int limit) const;

    /// Far quicker figures, which the estimate after such a move is hardly ever below. Slot -1 is a bomb.
    int atLeastAfterPush(int slot, Cell to) const;
    int atLeastAfterDelivery(int slot, int exit) const;

private:
    /// Each box's exit, and what it costs to go there.
    struct Journeys {
        Assignment exitOf{};
        std::array<CostRow, maxBoxes> alone; ///< To each exit, from the first push.
        std::array<CostRow, maxBoxes> after; ///< To its own exit, from the delivery at each other exit.
    };

    CostRow aloneFrom(Cell box) const;
    CostRow afterDeliveries(Cell box, int exit) const;
    void reassign(Journeys& journeys, SlotMask boxes, SlotMask exits) const;
    void updateAfterMove(Journeys& journeys, const Position& position, int movedSlot, SlotMask boxes) const;

    /// The box to take first, or -1, and what that costs above its base.
    std::pair<int, int> firstBox(const Journeys& journeys, const Position& position, const Bitboard& free,
                                 SlotMask boxes, const std::array<int, maxBoxes>& base, int leastFirst) const;

    int extraForCrowding(const Journeys& journeys, const Position& position, const Bitboard& free,
                         SlotMask boxes, int most) const;
    int extraForLaterBoxes(const Journeys& journeys, SlotMask boxes, int first,
                           const std::array<int, maxBoxes>& base) const;
    int tour(const Journeys& journeys, const Position& position, const Bitboard& free, SlotMask boxes,
             int limit) const;

    int bestTour(const Journeys& journeys, const Position& position, const Bitboard& free, SlotMask boxes,
                 int limit) const;
    void fillTours();
    int leastDrivesAfterFirst(int gone, int exit) const;
    int aloneWithout(int slot, int exit) const;

    const Problem& m_problem;
    Weights m_weights;
    Distances m_distances;
    SlotMask m_boxes = 0;
    SlotMask m_exits = 0;
    Journeys m_journeys;
    TourTable m_tours;
    Assignment m_boxOf{}; ///< By exit; `maxBoxes` for one that no box needs.
    int m_aloneTotal = 0;
    int m_leastDrives = 0;
};

/// What the blasts that the constraints still ask for add to an estimate.
int estimateWantedBlasts(const Problem& problem, Weights weights, const Position& position);

} // namespace sokoscope::planner
