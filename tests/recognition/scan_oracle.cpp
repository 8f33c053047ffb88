#include "recognition/scan_oracle.h"

#include "rules/cost_meter.h"
#include "rules/grid.h"
#include "rules/random.h"
#include "rules/sight.h"

#include <map>
#include <set>
#include <vector>

namespace sokoscope::test {

namespace {

struct Reading {
    Board board;
    std::array<NumberSet, 2> read;

    /// Whether anything new came into view.
    bool look(int range) {
        const auto before = read;
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
            for (int number = 0; number < board.boxes.size(); ++number)
                if (sightOf(board, kind, number, range))
                    read[int(kind)].set(number);
        return read != before;
    }

    bool mayEnd(SkipRule skip) const {
        const int boxes = board.boxes.size() - int(read[0].count());
        const int exits = board.exits.size() - int(read[1].count());
        const bool enough = skip == SkipRule::Pair ? boxes <= 1 && exits <= 1 : boxes + exits <= int(skip);
        return enough && (board.bombCells() & board.exitCells()).none();
    }

    std::string key() const {
        std::string text{char(board.car.index()), char(board.heading ? indexOf(*board.heading) : 4),
                         char(read[0].to_ulong()), char(read[1].to_ulong())};
        for (const Target& box : board.boxes)
            text += char(box.cell.index());
        for (const Bomb& bomb : board.bombs)
            text += char(bomb.cell.index() + (bomb.present ? 0 : 128));
        for (const Cell wall : board.walls& board.interior())
            text += char(wall.index());
        return text;
    }
};

} // namespace

Board randomRoom(std::uint64_t seed, int width, int height, int boxes, int bombs, int walls) {
    Grid grid(width, height);
    std::vector<Cell> cells;
    for (const Cell cell : grid.interior())
        cells.push_back(cell);
    Random(seed).shuffle(cells);
    // Boxes go first, away from the border, so that more rooms can be solved.
    const Bitboard middle = Bitboard::rectangle(2, 2, width - 3, height - 3);
    for (auto cell = cells.begin(); grid.cellsWith(Tile::Box).count() < boxes;)
        if (middle.has(*cell)) {
            grid.setTile(*cell, Tile::Box);
            cell = cells.erase(cell);
        } else {
            ++cell;
        }
    for (const auto& [tile, count] :
         {std::pair{Tile::Car, 1}, {Tile::Exit, boxes}, {Tile::Bomb, bombs}, {Tile::Wall, walls}})
        for (int placed = 0; placed < count; ++placed) {
            grid.setTile(cells.back(), tile);
            cells.pop_back();
        }
    return toBoard(grid).value_or(Board{});
}

std::optional<Score> bestScanScore(const Request& request, bool mayPush) {
    const ScanOptions scan = request.scan.value_or(ScanOptions{});
    std::multimap<Score, std::pair<Reading, bool>> queue;
    std::set<std::string> settled;
    Reading start{request.board};
    start.look(scan.cameraRange);
    queue.insert({0, {start, true}});
    for (; !queue.empty(); queue.erase(queue.begin())) {
        const Score score = queue.begin()->first;
        const auto& [here, justRead] = queue.begin()->second;
        if (justRead && here.mayEnd(scan.skip))
            return score;
        if (!settled.insert(here.key()).second)
            continue;
        for (const Direction direction : allDirections) {
            Reading next = here;
            const StepEvent event = applyStep(next.board, letterFor(here.board, direction));
            if (event.fault || ((event.box || event.bomb) && !mayPush) ||
                (event.box && here.board.exitAt(next.board.boxes[*event.box].cell)))
                continue;
            CostMeter step;
            step.addStep(here.board.heading, direction, event.blast.has_value());
            const bool read = next.look(scan.cameraRange);
            queue.insert({score + request.ranking.score(step.cost()), {next, read}});
        }
    }
    return std::nullopt;
}

std::string faultInRecognition(const Request& request, const Recognition& recognition) {
    const ScanOptions scan = request.scan.value_or(ScanOptions{});
    Reading reading{request.board};
    bool justRead = true;
    for (int step = 0; step <= recognition.path.size(); ++step) {
        if (step > 0) {
            const StepEvent event = applyStep(reading.board, recognition.path[step - 1]);
            if (event.fault || event.exit || (reading.board.boxCells() & reading.board.exitCells()).any())
                return "an illegal step";
        }
        const auto before = reading.read;
        justRead = reading.look(scan.cameraRange) || step == 0;
        auto listed = before;
        for (const Stop& stop : recognition.stops) {
            if (stop.skipped || stop.step != step)
                continue;
            if (sightOf(reading.board, stop.kind, stop.number, scan.cameraRange) != stop.direction)
                return "a stop without a view";
            listed[int(stop.kind)].set(stop.number);
        }
        if (listed != reading.read)
            return "a target passed without a stop";
    }
    if (!justRead || !reading.mayEnd(scan.skip))
        return "a wrong end";
    if (recognition.stops.size() != 2 * request.board.boxes.size() || !(recognition.end == reading.board))
        return "a wrong hand-over";
    PathCost cost = replay(request.board, recognition.path.view()).cost;
    cost.scans = int(reading.read[0].count() + reading.read[1].count());
    cost.legs = recognition.cost.legs; // These two depend on the stops, and only a mecanum car pays them.
    cost.spins = recognition.cost.spins;
    return cost == recognition.cost ? "" : "a wrong cost";
}

} // namespace sokoscope::test
