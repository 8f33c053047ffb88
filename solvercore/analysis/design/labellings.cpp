#include "analysis/design/labellings.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace sokoscope {

namespace {

/// For each exit, the box whose label it has.
using BoxOrder = std::vector<int>;

bool isWritten(const Label& label) {
    return !label.isBlank() && !label.isUnread();
}

bool boxLabelsAreDistinct(const Board& board) {
    std::set<std::string_view> seen;
    return std::all_of(board.boxes.begin(), board.boxes.end(), [&seen](const Target& box) {
        return isWritten(box.label) && seen.insert(box.label.text()).second;
    });
}

std::set<BoxOrder> boxOrders(int boxes, int limit) {
    BoxOrder order(boxes);
    std::iota(order.begin(), order.end(), 0);
    std::set<BoxOrder> orders{order};
    if (labellingCount(boxes) <= limit) {
        while (std::next_permutation(order.begin(), order.end()))
            orders.insert(order);
        return orders;
    }
    Random random(0);
    while (std::ssize(orders) < limit) {
        random.shuffle(order);
        orders.insert(order);
    }
    return orders;
}

/// The cells of one side that await a label, and the labels of the rest.
struct LabelSide {
    std::vector<Cell> blank;
    std::vector<Label> labels;

    LabelSide(const Grid& grid, const Bitboard& cells) {
        for (const Cell cell : cells) {
            if (isWritten(grid.label(cell)))
                labels.push_back(grid.label(cell));
            else
                blank.push_back(cell);
        }
    }

    /// Gives blank cells the labels that the other side has more of.
    void answer(const LabelSide& other, Grid& grid) {
        for (const Label& label : other.labels)
            if (!blank.empty() && count(label) < other.count(label))
                give(label, grid);
    }

    void give(const Label& label, Grid& grid) {
        grid.setLabel(blank.back(), label);
        labels.push_back(label);
        blank.pop_back();
    }

    std::ptrdiff_t count(const Label& label) const { return std::count(labels.begin(), labels.end(), label); }
};

} // namespace

int labellingCount(int boxes) {
    int count = 1;
    for (int factor = 2; factor <= boxes; ++factor)
        count *= factor;
    return count;
}

std::vector<Board> labellingsOf(const Board& board, int limit) {
    Board labelled = board;
    if (!boxLabelsAreDistinct(board))
        for (int box = 0; box < labelled.boxes.size(); ++box)
            labelled.boxes[box].label = Label::digit(box);

    std::vector<Board> labellings;
    for (const BoxOrder& order : boxOrders(board.boxes.size(), limit)) {
        for (int exit = 0; exit < labelled.exits.size(); ++exit)
            labelled.exits[exit].label = labelled.boxes[order[exit]].label;
        labellings.push_back(labelled);
    }
    return labellings;
}

Board withoutLabels(Board board) {
    for (auto* targets : {&board.boxes, &board.exits})
        for (Target& target : *targets)
            target.label = {};
    return board;
}

Grid withLabelsDealt(Grid grid, Random& random) {
    LabelSide boxes(grid, grid.cellsWith(Tile::Box));
    LabelSide exits(grid, grid.exitCells());
    random.shuffle(boxes.blank);
    random.shuffle(exits.blank);
    exits.answer(boxes, grid);
    boxes.answer(exits, grid);
    for (int digit = 0; digit < maxBoxes && !boxes.blank.empty() && !exits.blank.empty(); ++digit) {
        if (boxes.count(Label::digit(digit)) == 0) {
            boxes.give(Label::digit(digit), grid);
            exits.give(Label::digit(digit), grid);
        }
    }
    return grid;
}

} // namespace sokoscope
