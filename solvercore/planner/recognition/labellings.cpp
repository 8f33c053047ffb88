// A round is the rotations of one order of the exits. Orders that start with exit 0 give each labelling once,
// and a prime stride visits them all, well mixed.

#include "planner/recognition/labellings.h"

namespace sokoscope::planner {

Labellings::Labellings(const Board& board, int wanted) : m_boxes(board.boxCells().count()) {
    for (int factor = 2; factor < m_boxes; ++factor)
        m_rounds *= factor;
    m_size = std::min(wanted, total());
}

std::array<int, maxBoxes> Labellings::exitsOfBoxes(int index) const {
    assert(index >= 0 && index < m_size);
    constexpr std::int64_t stride = 224'737;
    auto code = static_cast<int>((index / roundSize() + 1) * stride % m_rounds);
    std::array<int, maxBoxes> order{};
    for (int place = 1; place < m_boxes; ++place) {
        order[place] = place;
        std::swap(order[place], order[1 + code % place]);
        code /= place;
    }
    for (int place = 0; place < m_boxes; ++place)
        order[place] = (order[place] + index) % m_boxes;
    return order;
}

void Labellings::apply(int index, Board& board) const {
    const std::array<int, maxBoxes> order = exitsOfBoxes(index);
    int boxes = 0;
    int exits = 0;
    for (Target& box : board.boxes)
        box.label = box.present ? Label::digit(order[boxes++]) : Label{};
    for (Target& exit : board.exits)
        exit.label = exit.present ? Label::digit(exits++) : Label{};
}

} // namespace sokoscope::planner
