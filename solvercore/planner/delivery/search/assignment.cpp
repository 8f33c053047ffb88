#include "planner/delivery/search/assignment.h"

namespace sokoscope::planner {

// The Hungarian method: each box in turn is seated along a shortest path of reduced costs.
void assignCheapest(const CostMatrix& costs, SlotMask boxes, SlotMask exits, Assignment& into) {
    std::array<int, maxBoxes> boxPrice{};
    std::array<int, maxBoxes> exitPrice{};
    std::array<int, maxBoxes> boxOf{};
    unsigned taken = 0;
    forEachSlot(boxes, [&](int newBox) {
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
        boxPrice[newBox] += distance[nearest];
        forEachSlot(exits & ~open, [&](int exit) {
            boxPrice[boxOf[exit]] += distance[nearest] - distance[exit];
            exitPrice[exit] -= distance[nearest] - distance[exit];
        });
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
