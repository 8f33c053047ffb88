#include "planner/brute_force.h"
#include "planner/mission.h"
#include "planner/recognition/tour_search.h"
#include "recognition/scan_oracle.h"
#include "rules/sight.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <map>
#include <set>
#include <utility>
#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

/// A mecanum car's recognition, which pays for its stops and for turning to each label.
class TourTest : public QObject {
    Q_OBJECT

    std::vector<std::byte> m_workspace = std::vector<std::byte>(16 << 20);

    static Request requestOf(const Board& board, int seed) {
        const RobotProfile robot{.quarterTurnMs = 200 + seed % 3 * 800,
                                 .kind = seed % 4 == 0 ? RobotKind::MecanumGrid : RobotKind::Mecanum};
        return {board, {board.car}, ScanOptions{SkipRule(seed % 2)}, {Objective::Time, robot}};
    }

    /// Of a tour without pushes that ends with a read from `end`, by Dijkstra over legs and reads.
    static int leastMs(const Request& request, Cell end) {
        using State = std::tuple<int, Direction, unsigned>; // The car's cell, its facing, and what is unread.
        const Board& board = request.board;
        const RobotProfile& robot = request.ranking.robot;
        const int boxes = board.boxes.size();
        std::multimap<int, std::pair<State, bool>> queue{
            {0, {{board.car.index(), firstFacing, (1U << 2 * boxes) - 1}, false}}};
        for (std::set<State> settled; !queue.empty(); queue.erase(queue.begin())) {
            const int time = queue.begin()->first;
            const auto [state, justRead] = queue.begin()->second;
            const auto [index, facing, unread] = state;
            Board here = board;
            here.car = Cell::fromIndex(index);
            const bool isOver = justRead && std::popcount(unread) <= int(request.scan->skip);
            if (isOver && here.car == end)
                return time;
            if (isOver || !settled.insert(state).second)
                continue;
            for (const Cell to : board.freeCells())
                if (obstaclesOnLeg(here, to).none() &&
                    (robot.kind == RobotKind::Mecanum || !Leg{0, here.car, to}.isSlanted()))
                    queue.insert(
                        {time + legMilliseconds(robot, here.car, to), {{to.index(), facing, unread}, false}});
            for (int target = 0; target < 2 * boxes; ++target)
                if (const auto way = sightOf(here, TargetKind(target / boxes), target % boxes, 1);
                    way && (unread >> target & 1))
                    queue.insert({time + quarterTurns(facing, *way) * robot.quarterTurnMs + robot.scanMs,
                                  {{index, *way, unread & ~(1U << target)}, true}});
        }
        return -1;
    }

    /// Empty if every read has a view from where the car stands still, and the cost is that of the drive.
    static std::string faultInTour(const Request& request, const Recognition& tour) {
        const Replay driven = replay(request.board, tour.path.view(), {}, &tour.legEnds);
        if (!driven.allStepsLegal() || driven.delivered > 0 || !(driven.end == tour.end))
            return "a wrong drive";
        PathCost cost = driven.cost;
        Direction facing = firstFacing;
        for (const Stop& stop : tour.stops) {
            if (stop.skipped)
                continue;
            const Board there = replay(request.board, tour.path.view().substr(0, stop.step)).end;
            if (!tour.legEnds[stop.step] || request.scan->noReadFrom.has(there.car) ||
                sightOf(there, stop.kind, stop.number, request.scan->cameraRange) != stop.direction)
                return "a wrong read";
            cost.spins += quarterTurns(std::exchange(facing, stop.direction), stop.direction);
            ++cost.scans;
        }
        if (2 * request.board.boxes.size() - cost.scans > int(request.scan->skip))
            return "too few reads";
        return cost == tour.cost ? "" : "a wrong cost";
    }

private slots:

    void toursThatOnlyDriveAreTheFastestToTheirEnds() {
        int compared = 0;
        for (int seed = 0; seed < 120; ++seed) {
            const Request request = requestOf(randomRoom(seed, 9, 7, 2, 0, 5), seed);
            const planner::ScanGame game(request.board, *request.scan);
            planner::Monitor monitor(Host{});
            std::array<planner::Route, 2> routes;
            const std::span<const planner::Route> tours =
                planner::searchTours(request, game, {}, {2000, false, 2, 1'000'000'000}, routes,
                                     planner::Arena(m_workspace), monitor);
            for (const planner::Route& route : tours) {
                QVERIFY2(std::abs(route.cost / Ranking::majorUnit - leastMs(request, route.end.car)) <= 8,
                         rowsOf(request.board).c_str());
                ++compared;
            }
        }
        QVERIFY(compared > 150);
    }

    void findsALegalTourWheneverTheGridHasARoute() {
        int pushing = 0;
        for (int seed = 0; seed < 200; ++seed) {
            Request request = requestOf(randomRoom(seed, 8, 6, 2, seed % 3, 6), seed);
            request.scan = {SkipRule(seed % 3), 1 + seed / 3 % 3};
            const Result result = recognise(request, {m_workspace});
            QVERIFY2(result.recognition.has_value() == bestScanScore(request, true).has_value(),
                     rowsOf(request.board).c_str());
            if (result.recognition)
                QCOMPARE(faultInTour(request, *result.recognition), "");
            pushing += routePushes(result) ? 1 : 0;
        }
        QVERIFY(pushing > 20);
    }

    void readsNothingFromTheStartZone() {
        int changed = 0;
        for (int seed = 0; seed < 160; ++seed) {
            Request request = requestOf(randomRoom(seed, 9, 7, 2, 0, 3), seed);
            const Result free = recognise(request, {m_workspace});
            request.scan->noReadFrom =
                Bitboard::of(request.board.car) | Bitboard::of(request.board.car).neighbours();
            if (const Result result = recognise(request, {m_workspace}); result.recognition) {
                QCOMPARE(faultInTour(request, *result.recognition), "");
                changed += free.recognition && !faultInTour(request, *free.recognition).empty() ? 1 : 0;
            }
        }
        QVERIFY2(changed > 30, QByteArray::number(changed));
    }
};

SOKOSCOPE_TEST(TourTest)

#include "tour_test.moc"
