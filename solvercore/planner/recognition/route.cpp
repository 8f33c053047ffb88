// The search's own rules only choose the moves. Stops, costs and the end board all come from the plain
// replay.

#include "planner/recognition/route.h"

#include "rules/cost_meter.h"
#include "rules/sight.h"

namespace sokoscope::planner {

namespace {

/// Adds a stop for each target that is still `unread` and either in view or to be skipped.
void addStops(Recognition& recognition, CostMeter& meter, TargetBits& unread, int cameraRange, bool skipped) {
    const Board& board = recognition.end;
    for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
        for (int number = 0; number < board.boxes.size(); ++number) {
            if ((unread & targetBit(kind, number)) == 0 || !board.targets(kind)[number].present)
                continue;
            const std::optional<Direction> sight = sightOf(board, kind, number, cameraRange);
            if (!sight && !skipped)
                continue;
            recognition.stops.push_back(
                {kind, number, meter.cost().steps, sight.value_or(Direction::Up), skipped});
            if (!skipped)
                meter.addRead(*sight);
            unread &= ~targetBit(kind, number);
        }
}

} // namespace

Board boardAfter(const Request& request, const ScanState& end) {
    Board board = request.board;
    board.walls -= end.floor;
    board.car = end.car;
    board.heading = end.heading;
    for (int number = 0; number < board.boxes.size(); ++number)
        if (board.boxes[number].present)
            board.boxes[number].cell = end.boxes[number];
    for (int number = 0; number < board.bombs.size(); ++number) {
        const Cell cell = end.bombCells[number];
        board.bombs[number] =
            cell == Cell{} ? Bomb{request.constraints.bombs[number].wall, false} : Bomb{cell};
    }
    return board;
}

bool writeOut(const ScanMoves& moves, const Request& request, Arena arena, Monitor& monitor,
              Recognition& recognition) {
    const ScanOptions options = request.scan.value_or(ScanOptions{});
    const ScanGame game(request.board, options);
    const ScanPrices prices(request.ranking);
    ApproachFinder approaches(game, prices, arena, monitor);
    recognition.end = request.board;
    CostMeter meter;
    TargetBits unread = ~TargetBits{0};
    addStops(recognition, meter, unread, options.cameraRange, false);

    ScanState state = game.start();
    bool legal = approaches.ready();
    for (const ScanMove move : moves) {
        legal = legal && approaches.appendMove(state, move, recognition.path);
        while (legal && meter.cost().steps < recognition.path.size()) {
            const Heading before = recognition.end.heading;
            const StepEvent event = applyStep(recognition.end, recognition.path[meter.cost().steps]);
            legal = !event.fault && !event.exit;
            meter.addStep(before, recognition.end.heading.value_or(Direction::Up), event.blast.has_value());
            addStops(recognition, meter, unread, options.cameraRange, false);
        }
        game.play(state, move);
        state.unread &= unread;
        assert(!legal || (state.car == recognition.end.car && state.free == recognition.end.freeCells()));
    }
    addStops(recognition, meter, unread, options.cameraRange, true);
    recognition.cost = meter.cost();
    return legal && game.maySkip(state.unread);
}

} // namespace sokoscope::planner
