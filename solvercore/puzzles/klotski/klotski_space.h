#pragma once

#include "puzzles/klotski/klotski.h"

#include <bit>
#include <functional>

namespace sokoscope::puzzles {

/// Klotski with pieces of equal shape interchangeable.
class KlotskiSpace {
public:
    /// Twenty bits each for the top left cells of the small, tall and wide pieces; then the big piece's cell.
    using State = std::uint64_t;

    enum Shape : std::uint8_t { Small, Tall, Wide, Big };

    struct Move {
        Shape shape;
        std::uint8_t from;
        std::uint8_t to;
    };

    /// For the pieces and the metric of this position.
    explicit KlotskiSpace(const Klotski& position);

    static State stateOf(const Klotski& position);

    /// With the big piece named A and the others in reading order.
    Klotski positionOf(State state) const;

    static std::uint64_t key(State state) { return state; }

    static bool isGoal(State state) { return state >> bigShift == Klotski::exitCell; }

    bool anyMove(State state, auto visit) const {
        const Cells free =
            everyCell & ~(cover(Small, anchors(state, Small)) | cover(Tall, anchors(state, Tall)) |
                          cover(Wide, anchors(state, Wide)) | cover(Big, anchors(state, Big)));
        return anyMoveOf<Big>(state, free, visit) || anyMoveOf<Wide>(state, free, visit) ||
               anyMoveOf<Tall>(state, free, visit) || anyMoveOf<Small>(state, free, visit);
    }

    static State apply(State state, Move move) {
        return state ^ bitsOf(move.shape, move.from) ^ bitsOf(move.shape, move.to);
    }

    static bool undoes(Move move, Move previous) {
        return move.from == previous.to && move.to == previous.from;
    }

    /// The big piece must get to the exit, and each piece that stands there must leave.
    int estimate(State state) const;

    /// Every arrangement of the pieces with the big one at the exit.
    void forEachGoal(const std::function<void(State)>& visit) const;

private:
    using Cells = std::uint32_t;
    using Stock = std::array<int, 4>; ///< How many of each shape but the big one, and then of empty cells.

    static constexpr int bigShift = 3 * Klotski::cellCount;
    static constexpr Cells everyCell = 0xFFFFF;
    static constexpr Cells notLeft = 0xEEEEE;
    static constexpr Cells notRight = 0x77777;

    static constexpr bool isTall(Shape shape) { return (shape & Tall) != 0; }

    static constexpr bool isWide(Shape shape) { return (shape & Wide) != 0; }

    static constexpr State bitsOf(Shape shape, int cell) {
        return shape == Big ? State(cell) << bigShift : State{1} << (shape * Klotski::cellCount + cell);
    }

    static constexpr Cells anchors(State state, Shape shape) {
        return shape == Big ? Cells{1} << (state >> bigShift)
                            : static_cast<Cells>(state >> (shape * Klotski::cellCount)) & everyCell;
    }

    static constexpr Cells cover(Shape shape, Cells cells) {
        cells |= isTall(shape) ? cells << Klotski::columns : 0;
        return cells | (isWide(shape) ? cells << 1 : 0);
    }

    /// The top left cells from which the shape lies wholly in `room`.
    static constexpr Cells fits(Shape shape, Cells room) {
        room &= isTall(shape) ? room >> Klotski::columns : everyCell;
        return room & (isWide(shape) ? room >> 1 & notRight : everyCell);
    }

    static constexpr Cells beside(Cells cells) {
        return cells << Klotski::columns | cells >> Klotski::columns | (cells & notRight) << 1 |
               (cells & notLeft) >> 1;
    }

    /// The top left cells from which the shape can take a step.
    static constexpr Cells canStep(Shape shape, Cells free) {
        const Cells across = fits(isWide(shape) ? Wide : Small, free);
        const Cells along = fits(isTall(shape) ? Tall : Small, free);
        return across << Klotski::columns | across >> (isTall(shape) ? 2 : 1) * Klotski::columns |
               (along & notRight) << 1 | (isWide(shape) ? (along & 0xCCCCC) >> 2 : (along & notLeft) >> 1);
    }

    template <Shape shape>
    bool anyMoveOf(State state, Cells free, auto& visit) const {
        for (Cells rest = anchors(state, shape) & canStep(shape, free); rest != 0; rest &= rest - 1) {
            const auto from = static_cast<std::uint8_t>(std::countr_zero(rest));
            const Cells anchor = Cells{1} << from;
            const Cells allowed = fits(shape, free | cover(shape, anchor)) & ~anchor;
            Cells reached = beside(anchor) & allowed;
            for (Cells before = 0; m_metric == KlotskiMetric::Moves && reached != before;) {
                before = reached;
                reached |= beside(reached) & allowed;
            }
            for (; reached != 0; reached &= reached - 1) {
                if (visit(Move{shape, from, static_cast<std::uint8_t>(std::countr_zero(reached))}))
                    return true;
            }
        }
        return false;
    }

    static void fill(State state, Cells free, Stock stock, const std::function<void(State)>& visit);

    KlotskiMetric m_metric;
    Stock m_stock{};
};

} // namespace sokoscope::puzzles
