// Boxes get their exits by the cheapest assignment, and are then put in order greedily. `tour` adds it all
// up.

#include "planner/delivery/beam/estimator.h"

#include "planner/delivery/tuning.h"

namespace sokoscope::planner {

namespace {

using tuning::estimate::blockedRuns;
using tuning::estimate::longestApproachRuns;
using tuning::estimate::longestDriveRuns;
using tuning::estimate::unblockingRuns;

constexpr int orImpossible(int cost) {
    return cost < CostRow::infinite ? cost : Estimator::impossible;
}

} // namespace

Estimator::Estimator(const Problem& problem, Weights weights, const Distances& distances,
                     const Position& position, TourTable tours)
    : m_problem(problem), m_weights(weights), m_distances(distances), m_boxes(position.boxesLeft()),
      m_exits(position.exits), m_tours(tours) {
    forEachSlot(m_boxes, [&](int box) { m_journeys.alone[box] = aloneFrom(position.boxes[box]); });
    for (unsigned left = m_boxes; left != 0;) {
        const SlotMask group = m_problem.groupOf(std::countr_zero(left));
        reassign(m_journeys, m_boxes & group, m_exits & group);
        left &= ~group;
    }
    forEachSlot(m_boxes, [&](int box) {
        m_journeys.after[box] = afterDeliveries(position.boxes[box], m_journeys.exitOf[box]);
    });
    m_boxOf.fill(maxBoxes);
    forEachSlot(m_boxes, [&](int box) {
        m_boxOf[m_journeys.exitOf[box]] = static_cast<std::uint8_t>(box);
        m_aloneTotal += m_journeys.alone[box][m_journeys.exitOf[box]];
    });
    if (m_tours.hasRoomFor(m_boxes))
        fillTours();
    m_leastDrives = leastDrivesAfterFirst(-1, -1);
}

// The drives of the best tour, but for the one to its first box, once box `gone` has filled `exit`.
int Estimator::leastDrivesAfterFirst(int gone, int exit) const {
    const unsigned boxes = gone < 0 ? m_boxes : m_boxes & ~slotBit(gone);
    if (boxes == 0 || !m_tours.hasRoomFor(m_boxes))
        return 0;
    int drives = impossible;
    forEachSlot(boxes, [&](int box) {
        const int own = m_journeys.exitOf[m_journeys.exitOf[box] == exit ? gone : box];
        drives = std::min(drives, m_tours.after(own, box, gone));
    });
    return drives;
}

// The other boxes' journeys, if this one takes that exit and leaves its own to the box that had it.
inline int Estimator::aloneWithout(int slot, int exit) const {
    const int own = m_journeys.exitOf[slot];
    const int other = m_boxOf[exit];
    const int swapped = other == maxBoxes ? 0 : m_journeys.alone[other][own] - m_journeys.alone[other][exit];
    return m_aloneTotal - m_journeys.alone[slot][own] + swapped;
}

int Estimator::atLeastAfterPush(int slot, Cell to) const {
    int alone = m_aloneTotal;
    if (slot >= 0) {
        const CostRow row = aloneFrom(to);
        alone = impossible;
        forEachSlot(m_problem.groupOf(slot) & m_exits,
                    [&](int exit) { alone = std::min(alone, row[exit] + aloneWithout(slot, exit)); });
    }
    return alone + m_leastDrives + tuning::estimate::leastFirstTurns * std::max(m_weights.turn, 1);
}

int Estimator::atLeastAfterDelivery(int slot, int exit) const {
    return aloneWithout(slot, exit) + leastDrivesAfterFirst(slot, exit);
}

void Estimator::fillTours() {
    const int longestDrive = longestDriveRuns * m_weights.run();
    std::array<CostRow, maxBoxes> fetch;
    forEachSlot(m_boxes, [&](int box) {
        const int alone = m_journeys.alone[box][m_journeys.exitOf[box]];
        for (int exit = 0; exit < CostRow::size; ++exit)
            fetch[box].costs[exit] = static_cast<std::uint8_t>(
                std::clamp(m_journeys.after[box][exit] - alone, 0, tuning::legs::longestFetch));
    });
    m_tours.fill(m_boxes, fetch, m_journeys.exitOf, least(m_distances.home(), CostRow::filled(longestDrive)));
}

CostRow Estimator::aloneFrom(Cell box) const {
    using enum Direction;
    const auto row = [&](Direction direction) { return m_distances.toExits(box, direction); };
    return least(least(row(Up), row(Right)), least(row(Down), row(Left)));
}

CostRow Estimator::afterDeliveries(Cell box, int exit) const {
    using enum Direction;
    const auto row = [&](Direction direction) {
        return m_distances.fromExits(box, direction) +
               CostRow::filled(m_distances.toExit(box, direction, exit));
    };
    return least(least(row(Up), row(Right)), least(row(Down), row(Left)));
}

void Estimator::reassign(Journeys& journeys, SlotMask boxes, SlotMask exits) const {
    if (std::has_single_bit(exits)) {
        journeys.exitOf[std::countr_zero(boxes)] = static_cast<std::uint8_t>(std::countr_zero(exits));
        return;
    }
    CostMatrix costs;
    forEachSlot(boxes, [&](int box) {
        forEachSlot(exits, [&](int exit) { costs[box][exit] = orImpossible(journeys.alone[box][exit]); });
    });
    assignCheapest(costs, boxes, exits, journeys.exitOf);
}

// Solving the assignment again for each successor would be too slow, and one swap is nearly always enough.
void Estimator::updateAfterMove(Journeys& journeys, const Position& position, int moved,
                                SlotMask boxes) const {
    const SlotMask group = m_problem.groupOf(moved);
    const auto costOf = [&](int box, int exit) { return orImpossible(journeys.alone[box][exit]); };

    // Step 1. Price the moved box again. If it was delivered, only the exit that took it is possible.
    if (hasSlot(boxes, moved)) {
        journeys.alone[moved] = aloneFrom(position.boxes[moved]);
    } else {
        journeys.alone[moved] = CostRow::filled(CostRow::infinite);
        journeys.alone[moved].costs[std::countr_zero(static_cast<unsigned>(m_exits ^ position.exits))] = 0;
    }

    // Step 2. Swap exits with the one box that saves most, if any does.
    const int own = journeys.exitOf[moved];
    int partner = moved;
    int gain = 0;
    forEachSlot(boxes & group, [&](int box) {
        const int other = journeys.exitOf[box];
        const int saved = costOf(moved, own) + costOf(box, other) - costOf(moved, other) - costOf(box, own);
        if (saved > gain) {
            gain = saved;
            partner = box;
        }
    });
    std::swap(journeys.exitOf[moved], journeys.exitOf[partner]);
    unsigned changed = slotBit(moved) | slotBit(partner);

    // Step 3. If either box is left with an exit that it cannot reach, assign the whole group again.
    const bool stuck = costOf(moved, journeys.exitOf[moved]) >= impossible ||
                       costOf(partner, journeys.exitOf[partner]) >= impossible;
    if (stuck && (boxes & group) != 0) {
        bool hasAnExit = !hasSlot(boxes, moved);
        forEachSlot(position.exits & group, [&](int exit) { hasAnExit |= costOf(moved, exit) < impossible; });
        if (hasAnExit) {
            reassign(journeys, boxes & group, position.exits & group);
            changed = group;
        }
    }
    forEachSlot(changed & boxes, [&](int box) {
        journeys.after[box] = afterDeliveries(position.boxes[box], journeys.exitOf[box]);
    });
}

// The first box is the one that the car, as it stands, can take for least above its base cost.
std::pair<int, int> Estimator::firstBox(const Journeys& journeys, const Position& position,
                                        const Bitboard& free, SlotMask boxes,
                                        const std::array<int, maxBoxes>& base, int leastFirst) const {
    Bitboard cells;
    forEachSlot(boxes, [&](int box) { cells |= Bitboard::of(position.boxes[box]); });
    PerDirection<Bitboard> pushable;
    forEachDirection([&](auto direction) { pushable[direction] = cells & free.shifted(direction); });
    // Pushing straight on is no move of the beam: the position before has made that push whole.
    if (position.heading())
        pushable[*position.heading()].reset(position.car + *position.heading());
    int first = -1;
    int firstExtra = impossible;
    const auto meet = [&](Direction direction, const Bitboard& cars, auto costOfDriveTo) {
        const Bitboard met = cars.shifted(direction) & pushable[direction];
        if (met.none())
            return;
        pushable[direction] -= met;
        for (const Cell cell : met) {
            const int box = m_problem.boxSlotAt(position, cell);
            const int extra = costOfDriveTo(cell - direction) - base[box] +
                              orImpossible(m_distances.toExit(cell, direction, journeys.exitOf[box]));
            if (extra < firstExtra) {
                firstExtra = extra;
                first = box;
            }
        }
    };

    // The car's reach grows by turns, or by steps if turns are free, until no further box can be cheaper.
    bool hasDriven = true;
    if (m_weights.turn > 0) {
        TurnWave wave(free, position.car, position.heading());
        do {
            forEachDirection([&](auto direction) {
                meet(direction, wave.facing(direction), [&](Cell side) {
                    return wave.turns() * m_weights.turn + manhattan(position.car, side) * m_weights.step;
                });
            });
        } while ((wave.turns() + 1) * m_weights.turn + leastFirst < firstExtra && wave.advance());
        hasDriven = wave.turns() > 0;
    } else {
        int leastExtra = impossible;
        forEachSlot(boxes, [&](int box) {
            leastExtra = std::min(leastExtra, journeys.alone[box][journeys.exitOf[box]] - base[box]);
        });
        Bitboard edge = Bitboard::of(position.car);
        Bitboard ahead = free - edge;
        for (int cost = 0; edge.any() && cost + leastExtra < firstExtra; cost += m_weights.step) {
            forEachDirection([&](auto direction) { meet(direction, edge, [&](Cell) { return cost; }); });
            edge = edge.neighbours() & ahead;
            ahead -= edge;
        }
    }
    const bool looksBlocked = hasDriven && firstExtra > leastFirst + blockedRuns * m_weights.run();
    if (looksBlocked) {
        // Something is in the way: a wall to blast, or an object to move aside. Drives are the same both
        // ways.
        const CostRow toCar = m_distances.fromExits(position.car + *position.heading(), *position.heading());
        forEachSlot(boxes, [&](int box) {
            const int own = journeys.exitOf[box];
            const int extra = orImpossible(toCar[own]) + orImpossible(journeys.after[box][own]) +
                              unblockingRuns * m_weights.run() - base[box];
            if (first < 0 || extra < firstExtra) {
                firstExtra = extra;
                first = box;
            }
        });
    }
    return {first, firstExtra};
}

// A box whose best first push is blocked by another object must go another way, or wait for room.
int Estimator::extraForCrowding(const Journeys& journeys, const Position& position, const Bitboard& free,
                                SlotMask boxes, int most) const {
    int total = 0;
    forEachSlot(boxes, [&](int box) {
        const Cell cell = position.boxes[box];
        const int own = journeys.exitOf[box];
        int unblocked = journeys.alone[box][own] + most;
        for (const Direction direction : allDirections)
            if (free.has(cell - direction) && free.has(cell + direction))
                unblocked = std::min(unblocked, m_distances.toExit(cell, direction, own));
        total += unblocked - journeys.alone[box][own];
    });
    return total;
}

// From each delivery the car goes to the box that is cheapest from there, and from the last one it goes home.
inline int Estimator::extraForLaterBoxes(const Journeys& journeys, SlotMask boxes, int first,
                                         const std::array<int, maxBoxes>& base) const {
    const int longestDrive = longestDriveRuns * m_weights.run();
    int total = 0;
    int last = first;
    for (unsigned left = boxes & ~slotBit(first); left != 0; left &= ~slotBit(last)) {
        const int from = journeys.exitOf[last];
        int leastExtra = 2 * impossible;
        forEachSlot(m_problem.nextInOrder(static_cast<SlotMask>(left)), [&](int box) {
            const int extra = std::min(journeys.after[box][from] - base[box], longestDrive);
            if (extra < leastExtra) {
                leastExtra = extra;
                last = box;
            }
        });
        total += std::max(leastExtra, 0);
    }
    return total + std::min(m_distances.home()[journeys.exitOf[last]], longestDrive);
}

// The table is that of the position which the estimator was set up for. One move changes its drives little.
int Estimator::bestTour(const Journeys& journeys, const Position& position, const Bitboard& free,
                        SlotMask boxes, int limit) const {
    const int gone = boxes != m_boxes ? std::countr_zero(static_cast<unsigned>(boxes ^ m_boxes)) : -1;
    const SlotMask mayBeFirst = m_problem.nextInOrder(boxes);
    std::array<int, maxBoxes> base;
    int total = 0;
    int leastFirst = impossible;
    forEachSlot(boxes, [&](int box) {
        const int own = journeys.exitOf[box];
        const int alone = orImpossible(journeys.alone[box][own]);
        const int later = m_tours.after(own, box, gone);
        total += alone;
        base[box] = alone - later;
        if (hasSlot(mayBeFirst, box))
            leastFirst = std::min(leastFirst, later + (manhattan(position.car, position.boxes[box]) - 1) *
                                                          m_weights.step);
    });
    if (total + leastFirst > limit)
        return total + leastFirst;
    const auto [first, firstExtra] = firstBox(journeys, position, free, mayBeFirst, base, leastFirst);
    if (first < 0)
        return impossible;
    return total + firstExtra +
           extraForCrowding(journeys, position, free, boxes & ~slotBit(first), m_weights.crowding);
}

int Estimator::tour(const Journeys& journeys, const Position& position, const Bitboard& free, SlotMask boxes,
                    int limit) const {
    if (m_tours.hasRoomFor(m_boxes))
        return bestTour(journeys, position, free, boxes, limit);

    // Step 1. Give each box a base cost: its journey, and the cheapest drive to it from another box's exit.
    std::array<int, maxBoxes> base;
    int total = 0;
    int leastFirst = impossible;
    int home = impossible;
    const CostRow homeRow = m_distances.home();
    const SlotMask mayBeFirst = m_problem.nextInOrder(boxes);
    forEachSlot(boxes, [&](int box) {
        const int own = journeys.exitOf[box];
        const int alone = orImpossible(journeys.alone[box][own]);
        int cheapest = alone + longestApproachRuns * m_weights.run();
        forEachSlot(position.exits & ~slotBit(own),
                    [&](int exit) { cheapest = std::min(cheapest, journeys.after[box][exit]); });
        base[box] = std::max(cheapest, alone);
        total += base[box];
        if (hasSlot(mayBeFirst, box))
            leastFirst = std::min(leastFirst, alone - base[box]);
        home = std::min(home, homeRow[own]);
    });

    // Step 2. Stop if even the best order of the boxes is above the limit.
    const int atLeast = total + leastFirst + std::min(home, longestDriveRuns * m_weights.run());
    if (atLeast > limit)
        return atLeast;

    // Step 3. Choose the first box, by where the car really is.
    const auto [first, firstExtra] = firstBox(journeys, position, free, mayBeFirst, base, leastFirst);
    if (first < 0)
        return impossible;

    // Step 4. Add what the other boxes cost above their base.
    return total + firstExtra +
           extraForCrowding(journeys, position, free, boxes & ~slotBit(first), m_weights.crowding) +
           extraForLaterBoxes(journeys, boxes, first, base);
}

int Estimator::estimate(const Position& position, const Bitboard& free, int movedSlot, int limit) const {
    const bool delivered = movedSlot >= 0 && position.boxes[movedSlot] == nowhere;
    const auto boxes = static_cast<SlotMask>(delivered ? m_boxes & ~slotBit(movedSlot) : m_boxes);
    assert(boxes == position.boxesLeft());
    if (movedSlot < 0)
        return tour(m_journeys, position, free, boxes, limit);
    Journeys journeys = m_journeys;
    updateAfterMove(journeys, position, movedSlot, boxes);
    return tour(journeys, position, free, boxes, limit);
}

int estimateWantedBlasts(const Problem& problem, Weights weights, const Position& position) {
    if (!problem.wantsBlasts())
        return 0;
    const Bitboard floor = problem.floorOf(position);
    int runs = 0;
    for (int place = 0; place < position.liveBombs; ++place) {
        const Cell bomb = position.bombs[place];
        if (const BombRule rule = problem.ruleOfBomb(place, floor); rule.kind == BombRule::Kind::Blast)
            runs += bomb.x() == rule.wall.x() || bomb.y() == rule.wall.y()
                        ? tuning::estimate::straightBlastRuns
                        : tuning::estimate::bentBlastRuns;
    }
    return runs * weights.run();
}

} // namespace sokoscope::planner
