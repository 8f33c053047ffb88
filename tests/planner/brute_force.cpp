#include "planner/brute_force.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <unordered_set>
#include <vector>

namespace sokoscope::test {

namespace {

constexpr int gone = 31;
constexpr int noHeading = 4;

/// Inner cells are numbered in reading order.
struct BruteState {
    unsigned walls = 0;
    unsigned filledExits = 0;
    int car = 0;
    int heading = noHeading;
    std::array<int, 5> objects{gone, gone, gone, gone, gone}; ///< Three boxes, then two bombs.

    bool delivered() const { return objects[0] == gone && objects[1] == gone && objects[2] == gone; }

    int objectAt(int cell) const {
        for (int object = 0; object < 5; ++object)
            if (objects[object] == cell)
                return object;
        return -1;
    }

    std::uint64_t key() const {
        std::uint64_t key = ((std::uint64_t{walls} * 8 + filledExits) * 32 + car) * 8 + heading;
        for (const int object : objects)
            key = key * 32 + object;
        return key;
    }
};

class BruteGame {
public:
    explicit BruteGame(const Request& request)
        : m_request(request), m_board(request.board), m_columns(m_board.width - 2),
          m_rows(m_board.height - 2) {}

    int number(Cell cell) const { return (cell.y() - 1) * m_columns + cell.x() - 1; }

    bool isHome(const BruteState& state) const {
        return !m_request.returnRule.home || state.car == number(*m_request.returnRule.home);
    }

    /// A mecanum car's heading is the way that it is still moving, and it starts at rest.
    BruteState start() const {
        const bool hasHeading = m_board.heading && !m_request.ranking.countsLegs();
        BruteState state{.car = number(m_board.car),
                         .heading = hasHeading ? indexOf(*m_board.heading) : noHeading};
        for (const Cell wall : m_board.walls& m_board.interior())
            state.walls |= 1U << number(wall);
        for (int box = 0; box < m_board.boxes.size(); ++box) {
            state.objects[box] = m_board.boxes[box].present ? number(m_board.boxes[box].cell) : gone;
            state.filledExits |= m_board.exits[box].present ? 0 : 1U << box;
        }
        for (int bomb = 0; bomb < m_board.bombs.size(); ++bomb)
            state.objects[3 + bomb] = m_board.bombs[bomb].present ? number(m_board.bombs[bomb].cell) : gone;
        return state;
    }

    /// Calls `visit(next, score)` for each step, and each slanted leg.
    void forEachMove(const BruteState& state, auto visit) const {
        const Ranking& ranking = m_request.ranking;
        const RobotProfile& robot = ranking.robot;
        for (int way = 0; way < 4; ++way) {
            BruteState next = state;
            PathCost cost;
            if (!step(next, way, cost))
                continue;
            if (!ranking.countsLegs()) {
                visit(next, ranking.score(cost));
                continue;
            }
            next.heading = cost.blasts > 0 ? noHeading : way;
            visit(next, Ranking::majorUnit * (robot.cellMs + (state.heading != way ? robot.legMs : 0) +
                                              cost.blasts * robot.blastMs));
        }
        for (int to = 0; ranking.countsLegs() && robot.kind == RobotKind::Mecanum && to < m_columns * m_rows;
             ++to) {
            if (!isClear(state, to))
                continue;
            BruteState next = state;
            next.car = to;
            next.heading = noHeading;
            visit(next, Ranking::majorUnit * legMilliseconds(robot, cellOf(state.car), cellOf(to)));
        }
    }

    /// False if the step is not allowed.
    bool step(BruteState& state, int way, PathCost& cost) const {
        const int next = beside(state.car, way);
        if (next < 0 || (state.walls >> next & 1) != 0)
            return false;
        if (const int object = state.objectAt(next); object >= 0) {
            const int beyond = beside(next, way);
            if (beyond < 0 || state.objectAt(beyond) >= 0)
                return false;
            state.objects[object] = beyond;
            const bool hitsWall = (state.walls >> beyond & 1) != 0;
            if (object < 3 && (hitsWall || !arrive(state, object)))
                return false;
            if (hitsWall && !mayBlast(object - 3, beyond))
                return false;
            if (hitsWall) {
                blast(state, object);
                cost.blasts = 1;
            }
        }
        cost.steps = 1;
        cost.turns = state.heading != noHeading && state.heading != way ? 1 : 0;
        cost.reversals = state.heading == (way + 2) % 4 ? 1 : 0;
        state.car = next;
        state.heading = way;
        return true;
    }

    bool hasDoneItsBlasts(const BruteState& state) const {
        for (int bomb = 0; bomb < 2; ++bomb)
            if (m_request.constraints.bombs[bomb].kind == BombRule::Kind::Blast &&
                state.objects[3 + bomb] != gone)
                return false;
        return true;
    }

private:
    Cell cellOf(int number) const { return {number % m_columns + 1, number / m_columns + 1}; }

    bool isClear(const BruteState& state, int to) const {
        for (int cell = 0; cell < m_columns * m_rows; ++cell)
            if (((state.walls >> cell & 1) != 0 || state.objectAt(cell) >= 0) &&
                squareTouches(cellOf(state.car), cellOf(to), cellOf(cell)))
                return false;
        return true;
    }

    bool mayBlast(int bomb, int wall) const {
        const BombRule& rule = m_request.constraints.bombs[bomb];
        return rule.kind == BombRule::Kind::Free ||
               (rule.kind == BombRule::Kind::Blast && number(rule.wall) == wall);
    }

    bool isInTurn(const BruteState& state, int box) const {
        for (const int next : m_request.constraints.order)
            if (state.objects[next] != gone)
                return next == box;
        return true;
    }

    int beside(int cell, int way) const {
        const int x = cell % m_columns + (way == 1 ? 1 : way == 3 ? -1 : 0);
        const int y = cell / m_columns + (way == 2 ? 1 : way == 0 ? -1 : 0);
        return x < 0 || y < 0 || x >= m_columns || y >= m_rows ? -1 : y * m_columns + x;
    }

    void blast(BruteState& state, int bomb) const {
        const int centre = state.objects[bomb];
        for (int cell = 0; cell < m_columns * m_rows; ++cell)
            if (std::abs(cell % m_columns - centre % m_columns) <= 1 &&
                std::abs(cell / m_columns - centre / m_columns) <= 1)
                state.walls &= ~(1U << cell);
        state.objects[bomb] = gone;
    }

    bool arrive(BruteState& state, int box) const {
        for (int exit = 0; exit < m_board.exits.size(); ++exit) {
            if ((state.filledExits >> exit & 1) != 0 ||
                number(m_board.exits[exit].cell) != state.objects[box])
                continue;
            const Label& onBox = m_board.boxes[box].label;
            const Label& onExit = m_board.exits[exit].label;
            if (onBox != onExit)
                return !onBox.isUnread() && !onExit.isUnread();
            if ((m_request.pins[box] && m_request.pins[box] != exit) || !isInTurn(state, box))
                return false;
            state.objects[box] = gone;
            state.filledExits |= 1U << exit;
            state.walls = m_request.returnRule.open && state.delivered() ? 0 : state.walls;
        }
        return true;
    }

    const Request& m_request;
    const Board& m_board;
    int m_columns;
    int m_rows;
};

/// Dijkstra. Shows each state to `isGoal(state, score)`, the cheapest first, until that says yes.
std::optional<Score> searchStates(const BruteGame& game, auto isGoal) {
    using Entry = std::pair<Score, std::size_t>;
    std::vector<BruteState> states{game.start()};
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::unordered_set<std::uint64_t> settled;
    for (queue.emplace(0, 0); !queue.empty();) {
        const Score score = queue.top().first;
        const BruteState state = states[queue.top().second];
        queue.pop();
        if (!settled.insert(state.key()).second)
            continue;
        if (isGoal(state, score))
            return score;
        game.forEachMove(state, [&](const BruteState& next, Score cost) {
            if (!settled.contains(next.key())) {
                queue.emplace(score + cost, states.size());
                states.push_back(next);
            }
        });
    }
    return std::nullopt;
}

} // namespace

std::optional<Score> bruteForce(const Request& request) {
    const BruteGame game(request);
    return searchStates(game, [&](const BruteState& state, Score) {
        return state.delivered() && game.hasDoneItsBlasts(state) && game.isHome(state);
    });
}

std::int64_t bruteForceScore(const Request& request, const ContestRules& rules) {
    const BruteGame game(request);
    std::pair<bool, std::int64_t> best{true, INT64_MAX};
    searchStates(game, [&](const BruteState& state, Score score) {
        const auto left = 3 - std::count(state.objects.begin(), state.objects.begin() + 3, gone);
        if (game.isHome(state))
            best = std::min(best, {2 * left > request.board.boxes.size(),
                                   score / Ranking::majorUnit + left * rules.boxLeftMs});
        return false;
    });
    return best.second;
}

// The overlap can begin or end only where x or y is whole, so the points half way between those decide.
bool squareTouches(Cell from, Cell to, Cell cell) {
    const int across = to.x() - from.x();
    const int down = to.y() - from.y();
    const int parts = 2 * std::max(std::abs(across), 1) * std::max(std::abs(down), 1);
    for (int part = 1; part < parts; part += 2)
        if (std::abs((from.x() - cell.x()) * parts + across * part) < parts &&
            std::abs((from.y() - cell.y()) * parts + down * part) < parts)
            return true;
    return false;
}

int legMilliseconds(const RobotProfile& robot, Cell from, Cell to) {
    return robot.legMs + int(std::lround(robot.cellMs * std::hypot(to.x() - from.x(), to.y() - from.y())));
}

} // namespace sokoscope::test
