#include "puzzles/klotski/klotski_space.h"

#include <algorithm>
#include <cstdlib>

namespace sokoscope::puzzles {

namespace {

KlotskiSpace::Shape shapeOfPiece(const KlotskiPiece& piece) {
    return static_cast<KlotskiSpace::Shape>((piece.width - 1) * KlotskiSpace::Wide +
                                            (piece.height - 1) * KlotskiSpace::Tall);
}

} // namespace

KlotskiSpace::KlotskiSpace(const Klotski& position) : m_metric(position.metric) {
    for (const KlotskiPiece& piece : position.pieces())
        ++m_stock[shapeOfPiece(piece)];
    m_stock.back() = static_cast<int>(std::ranges::count(position.cells, Klotski::empty));
}

KlotskiSpace::State KlotskiSpace::stateOf(const Klotski& position) {
    State state = 0;
    for (const KlotskiPiece& piece : position.pieces())
        state |= bitsOf(shapeOfPiece(piece), piece.cell);
    return state;
}

Klotski KlotskiSpace::positionOf(State state) const {
    Klotski position = Klotski::fromRows({}, m_metric);
    char name = 'B';
    for (int cell = 0; cell < Klotski::cellCount; ++cell) {
        for (const Shape shape : {Small, Tall, Wide, Big}) {
            if ((anchors(state, shape) >> cell & 1) != 0)
                position.place({shape == Big ? 'A' : name++, cell, 1 + isWide(shape), 1 + isTall(shape)});
        }
    }
    return position;
}

int KlotskiSpace::estimate(State state) const {
    const auto big = static_cast<int>(state >> bigShift);
    const int steps = std::abs(big % Klotski::columns - Klotski::exitCell % Klotski::columns) +
                      std::abs(big / Klotski::columns - Klotski::exitCell / Klotski::columns);
    constexpr Cells exit = cover(Big, Cells{1} << Klotski::exitCell);
    constexpr State inTheWay = State{exit} | State{exit | exit >> Klotski::columns} << Klotski::cellCount |
                               State{exit | exit >> 1} << 2 * Klotski::cellCount;
    return (m_metric == KlotskiMetric::Steps ? steps : std::min(steps, 1)) + std::popcount(state & inTheWay);
}

void KlotskiSpace::forEachGoal(const std::function<void(State)>& visit) const {
    fill(bitsOf(Big, Klotski::exitCell), everyCell & ~cover(Big, Cells{1} << Klotski::exitCell), m_stock,
         visit);
}

// The first undecided cell is either empty or the top left of some piece.
void KlotskiSpace::fill(State state, Cells free, Stock stock, const std::function<void(State)>& visit) {
    if (free == 0) {
        visit(state);
        return;
    }
    const int cell = std::countr_zero(free);
    const Cells anchor = Cells{1} << cell;
    for (const Shape shape : {Small, Tall, Wide}) {
        if (stock[shape] == 0 || (fits(shape, free) & anchor) == 0)
            continue;
        --stock[shape];
        fill(state | bitsOf(shape, cell), free & ~cover(shape, anchor), stock, visit);
        ++stock[shape];
    }
    if (stock.back()-- > 0)
        fill(state, free & ~anchor, stock, visit);
}

} // namespace sokoscope::puzzles
