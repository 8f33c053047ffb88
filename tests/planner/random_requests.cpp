#include "planner/random_requests.h"

#include "rules/random.h"
#include "support/boards.h"

#include <memory>
#include <vector>

namespace sokoscope::test {

namespace {

/// Drives about at random, pulling boxes. It passes through the walls, so that bombs are needed.
void pullBoxesAbout(Board& board, Random& random) {
    for (int step = 0; step < 60; ++step) {
        const Direction way = allDirections[random.below(4)];
        const Cell next = board.car + way;
        if (!(board.interior() - board.boxCells()).has(next) ||
            (board.walls.has(next) && random.below(3) > 0))
            continue;
        if (const auto box = board.boxAt(board.car - way);
            box && !board.walls.has(board.car) && random.below(4) > 0)
            board.boxes[*box].cell = board.car;
        board.car = next;
    }
    board.walls.reset(board.car);
}

std::optional<Board> tryBoard(Random& random) {
    constexpr std::array<std::pair<int, int>, 5> sizes{{{6, 6}, {7, 6}, {6, 7}, {8, 6}, {7, 5}}};
    const auto [width, height] = sizes[random.below(sizes.size())];
    Board board{width, height};
    board.walls = Bitboard::rectangle(0, 0, width - 1, height - 1) - board.interior();
    std::vector<Cell> cells;
    for (const Cell cell : board.interior())
        cells.push_back(cell);
    random.shuffle(cells);
    auto next = cells.begin();
    const int boxes = random.between(1, 3);
    const int labels = random.between(1, boxes);
    for (int box = 0; box < boxes; ++box) {
        board.exits.push_back({*next++, Label::digit(box % labels)});
        board.boxes.push_back(board.exits.back());
    }
    board.car = *next++;
    for (int walls = random.between(1, 6); walls > 0; --walls)
        board.walls.set(*next++);
    pullBoxesAbout(board, random);
    for (int bombs = random.below(boxes == 3 ? 2 : 3); bombs > 0 && next != cells.end(); ++next) {
        if (board.freeCells().has(*next) && *next != board.car) {
            board.bombs.push_back({*next});
            --bombs;
        }
    }
    for (const Target& box : board.boxes)
        if (const auto exit = board.exitAt(box.cell); exit && board.exits[*exit].label == box.label)
            return std::nullopt;
    return board;
}

} // namespace

Request randomRequest(std::uint64_t seed) {
    Random random(seed);
    std::optional<Board> made;
    while (!made)
        made = tryBoard(random);
    Request request{*made};
    Board& board = request.board;
    if (random.below(8) == 0)
        board.boxes[0].label = board.exits[0].label = Label::unread();
    if (random.below(4) > 0)
        request.returnRule = {random.below(3) > 0 ? board.car : Cell(random.between(1, board.width - 2), 1),
                              random.below(4) == 0};
    for (int steps = random.below(3) == 0 ? random.between(1, 6) : 0; steps > 0; --steps)
        applyStep(board, letterFor(board, allDirections[random.below(4)]), request.returnRule);
    if (const int box = random.below(6);
        box < board.boxes.size() && board.boxes[box].present && board.exits[box].present)
        request.pins[box] = box;
    constexpr std::array objectives{Objective::Turns, Objective::Turns, Objective::Steps, Objective::Time};
    request.ranking = {objectives[random.below(4)],
                       {.cellMs = random.below(4) * 150,
                        .quarterTurnMs = random.below(5) * 333,
                        .blastMs = random.below(3) * 700}};
    return request;
}

int boardCount(int usual) {
    return usual * std::max(1, qEnvironmentVariableIntValue("SOKOSCOPE_SOAK"));
}

QByteArray describe(const Request& request, std::uint64_t seed) {
    return "seed " + QByteArray::number(qulonglong{seed}) + ": " +
           QByteArray::fromStdString(rowsOf(request.board));
}

Host testHost(std::size_t bytes) {
    static const std::unique_ptr<std::byte[]> memory(new std::byte[std::size_t{256} << 20]);
    return {{memory.get(), bytes}};
}

} // namespace sokoscope::test
