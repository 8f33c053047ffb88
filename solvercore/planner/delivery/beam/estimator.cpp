#include "planner/delivery/beam/estimator.h"

namespace sokoscope::planner {

namespace {

// In straight runs.
constexpr int blockedRuns = 6; ///< A first push that costs this much more than it might is taken as blocked.
constexpr int unblockingRuns = 4; ///< To clear the car's way.
constexpr int crowdingRuns = 2;   ///< To make room beside a box.
constexpr int longestDriveRuns = 30;

constexpr int orImpossible(int cost) {
    return cost < CostRow::infinite ? cost : Estimator::impossible;
}

} // namespace

Estimator::Estimator(const Problem& problem, Weights weights, const Distances& distances,
                     const Position& position)
    : m_problem(problem), m_weights(weights), m_distances(distances), m_boxes(position.boxesLeft()),
      m_exits(position.exits) {
    forEachSlot(m_boxes, [&](int box) { m_journeys.alone[box] = aloneFrom(position.boxes[box]); });
    for (unsigned left = m_boxes; left != 0;) {
        const SlotMask group = m_problem.groupOf(std::countr_zero(left));
        reassign(m_journeys, m_boxes & group, m_exits & group);
        left &= ~group;
    }
    forEachSlot(m_boxes, [&](int box) {
        m_journeys.after[box] = afterDeliveries(position.boxes[box], m_journeys.exitOf[box]);
    });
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

// One box has moved: it keeps its exit, or swaps with one other box.
void Estimator::follow(Journeys& journeys, const Position& position, int moved, SlotMask boxes) const {
    const SlotMask group = m_problem.groupOf(moved);
    const auto costOf = [&](int box, int exit) { return orImpossible(journeys.alone[box][exit]); };
    if (hasSlot(boxes, moved)) {
        journeys.alone[moved] = aloneFrom(position.boxes[moved]);
    } else {
        journeys.alone[moved] = CostRow::filled(CostRow::infinite);
        journeys.alone[moved].costs[std::countr_zero(static_cast<unsigned>(m_exits ^ position.exits))] = 0;
    }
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
    int first = -1;
    int firstExtra = impossible;
    TurnWave wave(free, position.car, position.heading());
    do {
        forEachDirection([&](auto direction) {
            const Bitboard met = wave.facing(direction).shifted(direction) & pushable[direction];
            if (met.none())
                return;
            pushable[direction] -= met;
            for (const Cell cell : met) {
                const int box = m_problem.boxSlotAt(position, cell);
                const int extra = wave.turns() * m_weights.turn +
                                  manhattan(position.car, cell - direction) * m_weights.step +
                                  orImpossible(m_distances.toExit(cell, direction, journeys.exitOf[box])) -
                                  base[box];
                if (extra < firstExtra) {
                    firstExtra = extra;
                    first = box;
                }
            }
        });
    } while ((wave.turns() + 1) * m_weights.turn + leastFirst < firstExtra && wave.advance());
    if (wave.turns() > 0 && firstExtra > leastFirst + blockedRuns * m_weights.run()) {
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
int Estimator::crowding(const Journeys& journeys, const Position& position, const Bitboard& free,
                        SlotMask boxes) const {
    int total = 0;
    forEachSlot(boxes, [&](int box) {
        const Cell cell = position.boxes[box];
        const int own = journeys.exitOf[box];
        int unblocked = journeys.alone[box][own] + crowdingRuns * m_weights.run();
        for (const Direction direction : allDirections)
            if (free.has(cell - direction) && free.has(cell + direction))
                unblocked = std::min(unblocked, m_distances.toExit(cell, direction, own));
        total += unblocked - journeys.alone[box][own];
    });
    return total;
}

int Estimator::tour(const Journeys& journeys, const Position& position, const Bitboard& free, SlotMask boxes,
                    int limit) const {
    // Every box but the first is approached from some other box's exit. Its cheapest approach is its base
    // cost.
    std::array<int, maxBoxes> base;
    int total = 0;
    int leastFirst = impossible;
    int home = impossible;
    const CostRow homeRow = m_distances.home();
    forEachSlot(boxes, [&](int box) {
        const int own = journeys.exitOf[box];
        const int alone = orImpossible(journeys.alone[box][own]);
        int cheapest = alone + 20 * m_weights.run();
        forEachSlot(position.exits & ~slotBit(own),
                    [&](int exit) { cheapest = std::min(cheapest, journeys.after[box][exit]); });
        base[box] = std::max(cheapest, alone);
        total += base[box];
        leastFirst = std::min(leastFirst, alone - base[box]);
        home = std::min(home, homeRow[own]);
    });
    const int longestDrive = longestDriveRuns * m_weights.run();
    const int soonest = total + leastFirst + std::min(home, longestDrive);
    if (soonest > limit)
        return soonest;

    const auto [first, firstExtra] = firstBox(journeys, position, free, boxes, base, leastFirst);
    if (first < 0)
        return impossible;
    total += firstExtra + crowding(journeys, position, free, boxes & ~slotBit(first));

    int last = first;
    for (unsigned left = boxes & ~slotBit(first); left != 0; left &= ~slotBit(last)) {
        const int from = journeys.exitOf[last];
        int leastExtra = 2 * impossible;
        forEachSlot(left, [&](int box) {
            const int extra = std::min(journeys.after[box][from] - base[box], longestDrive);
            if (extra < leastExtra) {
                leastExtra = extra;
                last = box;
            }
        });
        total += std::max(leastExtra, 0);
    }
    return total + std::min(homeRow[journeys.exitOf[last]], longestDrive);
}

int Estimator::estimate(const Position& position, const Bitboard& free, int movedSlot, int limit) const {
    const bool delivered = movedSlot >= 0 && position.boxes[movedSlot] == nowhere;
    const auto boxes = static_cast<SlotMask>(delivered ? m_boxes & ~slotBit(movedSlot) : m_boxes);
    if (movedSlot < 0)
        return tour(m_journeys, position, free, boxes, limit);
    Journeys journeys = m_journeys;
    follow(journeys, position, movedSlot, boxes);
    return tour(journeys, position, free, boxes, limit);
}

} // namespace sokoscope::planner
