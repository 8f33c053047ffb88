// The search's own rules only choose the moves. Stops, costs and the end board all come from the plain
// replay.

#include "planner/recognition/route.h"

#include "planner/build_options.h"
#include "planner/delivery/search/leg_router.h"
#include "rules/cost_meter.h"
#include "rules/sight.h"

namespace sokoscope::planner {

namespace {

/// Drives a route by the plain rules, and notes its stops.
class RouteWriter {
public:
    RouteWriter(const Request& request, Recognition& recognition)
        : m_request(request), m_options(request.scan.value_or(ScanOptions{})),
          m_game(request.board, m_options), m_recognition(recognition),
          m_board(recognition.end = request.board), m_unread(~TargetBits{0}) {}

    /// Every target that comes into view on the way is read.
    bool writePassing(const ScanMoves& moves, Arena arena, Monitor& monitor) {
        const ScanPrices prices(m_request.ranking);
        ApproachFinder approaches(m_game, prices, arena, monitor);
        ScanState state = m_game.start();
        readAround();
        for (const ScanMove move : moves) {
            if (!approaches.ready() || !approaches.appendMove(state, move, m_recognition.path))
                return false;
            for (; m_steps < m_recognition.path.size(); readAround())
                if (!playStep())
                    return false;
            m_game.play(state, move);
            state.unread &= m_unread;
            assert(state.car == m_board.car && state.free == m_board.freeCells());
        }
        if (const RobotProfile& robot = m_request.ranking.robot; build::hasMecanum && robot.isMecanum())
            fitLegs(m_request.board, m_recognition.path.view(), {}, robot.kind, m_recognition.legEnds);
        return approaches.ready() && finish();
    }

    bool writeTour(const ScanMoves& moves, Monitor& monitor) {
        LegRouter router(m_request.ranking.robot);
        Path& path = m_recognition.path;
        for (const ScanMove move : moves) {
            const Heading push = move.pushes > 0 ? Heading(move.direction) : Heading();
            monitor.spend(router.search(m_board.freeCells(), m_board.car, {}, m_board.freeCells()));
            if (!router.appendDrive(push ? move.cell - *push : move.cell, push, path, m_recognition.legEnds))
                return false;
            for (int pushed = 0; pushed < move.pushes && !path.full(); ++pushed)
                path.push_back(Step{move.direction, true}.letter());
            while (m_steps < path.size())
                if (!playStep())
                    return false;
            if (!push)
                read(move.direction);
        }
        return finish();
    }

private:
    bool playStep() {
        const StepEvent event = applyStep(m_board, m_recognition.path[m_steps++]);
        return !event.fault && !event.exit;
    }

    void forEachUnread(auto visit) {
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
            for (int number = 0; number < m_board.boxes.size(); ++number)
                if ((m_unread & targetBit(kind, number)) != 0 && m_board.targets(kind)[number].present)
                    visit(kind, number, sightOf(m_board, kind, number, m_options.cameraRange));
    }

    /// Reads what is in view that way, or any way.
    void read(Heading way) {
        forEachUnread([&](TargetKind kind, int number, Heading sight) {
            if (!sight || sight != way.value_or(*sight) || m_options.noReadFrom.has(m_board.car))
                return;
            m_recognition.stops.push_back({kind, number, m_steps, *sight});
            m_recognition.legEnds[m_steps] = m_request.ranking.robot.isMecanum();
            m_reads.addRead(*sight);
            m_unread &= ~targetBit(kind, number);
        });
    }

    /// A mecanum car must turn to each target, so it takes those that it faces, and then the nearest.
    void readAround() {
        if (m_request.ranking.robot.isMecanum())
            for (const int quarters : {0, 1, 3, 1, 3, 2})
                read(allDirections[(indexOf(m_reads.facing()) + quarters) % 4]);
        read({});
    }

    bool finish() {
        forEachUnread([&](TargetKind kind, int number, Heading sight) {
            m_recognition.stops.push_back({kind, number, m_steps, sight.value_or(Direction::Up), true});
        });
        const Replay played = replay(m_request.board, m_recognition.path.view(), {}, &m_recognition.legEnds);
        m_recognition.cost = played.cost + m_reads.cost();
        return played.allStepsLegal() && m_game.maySkip(m_unread & m_game.allTargets());
    }

    const Request& m_request;
    ScanOptions m_options;
    ScanGame m_game;
    Recognition& m_recognition;
    Board& m_board;
    TargetBits m_unread;
    int m_steps = 0;
    CostMeter m_reads;
};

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

// A move ends wherever something new is read, and after each straight push.
std::optional<Route> routeAlong(std::string_view path, const ScanGame& game, const ScanPrices& prices,
                                bool endsEarly) {
    Route route{.end = game.start()};
    Route untilLastRead;
    for (bool wasPushing = false; const char letter : path) {
        const Step step = Step::of(letter).value_or(Step{});
        ScanState& state = route.end;
        const TargetBits unread = state.unread;
        const int angle = quarterTurns(state.heading.value_or(step.direction), step.direction);
        route.cost += prices.step + prices.turnBy[angle];
        if (route.moves.full())
            return std::nullopt;
        if (step.pushes) {
            if (!wasPushing || angle != 0)
                route.moves.push_back({state.car + step.direction, step.direction});
            ++route.moves.back().pushes;
            game.push(state, step.direction);
        } else {
            state.car = state.car + step.direction;
            state.heading = step.direction;
            state.unread &= ~game.inView(state, state.car);
            if (state.unread != unread)
                route.moves.push_back({state.car, step.direction});
        }
        wasPushing = step.pushes;
        if (state.unread != unread && game.mayEnd(state)) {
            untilLastRead = route;
            if (endsEarly)
                break;
        }
    }
    return untilLastRead.moves.empty() ? std::nullopt : std::optional(untilLastRead);
}

bool writeOut(const Route& route, const Request& request, Arena arena, Monitor& monitor,
              Recognition& recognition) {
    RouteWriter writer(request, recognition);
    return build::hasMecanum && route.stopsToRead ? writer.writeTour(route.moves, monitor)
                                                  : writer.writePassing(route.moves, arena, monitor);
}

} // namespace sokoscope::planner
