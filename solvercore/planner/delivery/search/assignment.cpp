// The Hungarian method. Boxes are added one at a time. A new box may take another's exit, which then takes a
// third one's, and so on; the cheapest such chain is a shortest path. Prices on boxes and exits keep its
// edges from being negative.

#include "planner/delivery/search/assignment.h"

#include <cassert>

namespace sokoscope::planner {

void assignCheapest(const CostMatrix& costs, SlotMask boxes, SlotMask exits, Assignment& into) {
    assert(std::popcount(boxes) <= std::popcount(exits));
    std::array<int, maxBoxes> boxPrice{};
    std::array<int, maxBoxes> exitPrice{};
    std::array<int, maxBoxes> boxOf{};
    unsigned taken = 0;
    forEachSlot(boxes, [&](int newBox) {
        // Step 1. Run Dijkstra's search from the new box, until it reaches an exit that no box has.
        std::array<int, maxBoxes> distance;
        std::array<int, maxBoxes> via{};
        distance.fill(1 << 30);
        unsigned open = exits;
        int nearest = 0;
        for (int box = newBox, reached = 0;; box = boxOf[nearest]) {
            nearest = std::countr_zero(open);
            forEachSlot(open, [&](int exit) {
                if (const int through = reached + costs[box][exit] - boxPrice[box] - exitPrice[exit];
                    through < distance[exit]) {
                    distance[exit] = through;
                    via[exit] = box;
                }
                nearest = distance[exit] < distance[nearest] ? exit : nearest;
            });
            reached = distance[nearest];
            if (!hasSlot(taken, nearest))
                break;
            open &= ~slotBit(nearest);
        }

        // Step 2. Change the prices so that the chain found costs nothing.
        boxPrice[newBox] += distance[nearest];
        forEachSlot(exits & ~open, [&](int exit) {
            boxPrice[boxOf[exit]] += distance[nearest] - distance[exit];
            exitPrice[exit] -= distance[nearest] - distance[exit];
        });

        // Step 3. Move each box of the chain to its new exit.
        taken |= slotBit(nearest);
        for (int box = -1; box != newBox;) {
            box = boxOf[nearest] = via[nearest];
            const int vacated = into[box];
            into[box] = static_cast<std::uint8_t>(nearest);
            nearest = vacated;
        }
    });
}

} // namespace sokoscope::planner
