#include "analysis/whole_path.h"
#include "planner/brute_force.h"
#include "planner/delivery/exact/exact_search.h"
#include "planner/delivery/exact/feasibility.h"
#include "planner/planner.h"
#include "planner/random_requests.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ConstraintsTest : public QObject {
    Q_OBJECT

    struct Case {
        std::uint64_t seed;
        Request request;
        std::optional<Score> best;
    };

    std::vector<Case> m_cases;

    static Constraints randomConstraints(const Board& board, Random& random) {
        Constraints constraints;
        std::vector<std::uint8_t> boxes{0, 1, 2};
        boxes.resize(board.boxes.size());
        random.shuffle(boxes);
        for (int count = random.between(0, board.boxes.size()); count > 0 && !constraints.order.full();
             --count)
            constraints.order.push_back(boxes[count - 1]);
        std::vector<Cell> walls;
        for (const Cell wall : board.walls& board.interior())
            walls.push_back(wall);
        for (int bomb = 0; bomb < board.bombs.size() && !walls.empty(); ++bomb) {
            random.shuffle(walls);
            const auto kind = static_cast<BombRule::Kind>(board.bombs[bomb].present ? random.below(3) : 0);
            constraints.bombs[bomb] = {kind, kind == BombRule::Kind::Blast ? walls.front() : Cell{}};
        }
        return constraints;
    }

    struct FurthestObserver final : Observer {
        void advanced(const Path& path) override { furthest = path.view(); }

        std::string furthest;
    };

    /// It gives up with no route, after the same work as when nobody watches.
    static void checkGivesUp(const Request& request, Observer& observer) {
        Host host = testHost();
        const Result unobserved = solve(request, host);
        host.observer = &observer;
        const Result result = solve(request, host);
        QCOMPARE(result.status, Status::GaveUp);
        QCOMPARE(result.work, unobserved.work);
        QVERIFY(!result.recognition);
    }

private slots:

    void initTestCase() {
        for (int seed = 0; seed < boardCount(3000); ++seed) {
            Request request = randomRequest(seed);
            Random random(seed + 1);
            request.constraints = randomConstraints(request.board, random);
            if (request.constraints.any() && !request.board.boxes[0].label.isUnread())
                m_cases.push_back({std::uint64_t(seed), request, bruteForce(request)});
        }
        const auto solvedWith = [this](const auto& has) {
            return std::ranges::count_if(
                m_cases, [&](const Case& one) { return one.best && has(one.request.constraints); });
        };
        QVERIFY(solvedWith([](const Constraints& asked) { return asked.order.size() > 1; }) > 40);
        QVERIFY(solvedWith([](const Constraints& asked) { return asked.wantedWalls().any(); }) > 40);
    }

    void solveFindsAndProvesTheOptimum() {
        for (const auto& [seed, request, best] : m_cases) {
            const Result result = solve(request, testHost());
            const QByteArray where = describe(request, seed);
            Request oneWay = request;
            oneWay.returnRule.home.reset();
            const std::optional<Score> expected = best ? best : bruteForce(oneWay);
            QVERIFY2(result.status == (expected ? Status::Solved : Status::Unsolvable), where);
            if (expected) {
                QVERIFY2(request.ranking.score(result.plan->cost) == *expected, where);
                QVERIFY2(result.plan->optimal == best.has_value(), where);
            } else if (result.reason->code != ReasonCode::ConstraintsUnmet) {
                oneWay.constraints = {};
                QVERIFY2(!bruteForce(oneWay), where);
            }
        }
    }

    void exactSearchFindsTheOptimumFromAPoorPlan() {
        for (const auto& [seed, request, best] : m_cases) {
            if (!best)
                continue;
            const Host host = testHost();
            planner::Monitor monitor(host);
            planner::Arena arena(host.workspace);
            const planner::Problem problem(request.board, request.returnRule, request.pins,
                                           request.constraints);
            std::optional<Plan> plan;
            planner::BestPlan kept(request, plan, monitor);
            planner::searchFeasibility(problem, &kept, ~0ULL, arena, monitor);
            QVERIFY2(kept.solves(problem), describe(request, seed));
            planner::LowerBound bound(problem, request.ranking,
                                      planner::Arena(arena.take<std::byte>(8 << 20)), monitor, 1);
            for (int round = 0; round < 3; ++round)
                bound.noteWork(problem.start(), std::uint64_t{1} << (30 + 2 * round), planner::unlimitedWork);
            planner::ExactSearch(problem, kept, bound, nullptr, arena, monitor, 1)
                .run({planner::unlimitedWork, planner::unlimitedWork});
            QVERIFY2(request.ranking.score(plan->cost) == *best, describe(request, seed));
        }
    }

    void theRouteKeepsToThemToo() {
        int blasting = 0;
        for (auto [seed, request, best] : m_cases) {
            if (request.board.bombs.empty() || request.board.heading || request.board.allDelivered())
                continue;
            request.scan = ScanOptions{SkipRule::None};
            request.budget.effort = Effort::Quick;
            const Result result = solve(request, testHost());
            request.returnRule.home.reset();
            if (result.status == Status::Unsolvable)
                QVERIFY2(!bruteForce(request), describe(request, seed));
            if (!result.plan)
                continue;
            blasting += result.recognition->cost.blasts > 0;
            QVERIFY2(request.constraints.areMetBy(request.board, wholePath(result.recognition, &*result.plan),
                                                  request.returnRule),
                     describe(request, seed));
        }
        QVERIFY(blasting > 0);
    }

    void aPathThatBreaksThemIsKnown() {
        const Board board = boardOf("#######/#@$-.-#/#-$-.-#/#-*#--#/#######");
        constexpr auto path = "rrLLDrrLLDr";
        const auto meets = [&](const Constraints& constraints) {
            return constraints.areMetBy(board, path, {});
        };
        Constraints second;
        second.order.push_back(1);
        QVERIFY(!meets(second));
        QVERIFY(!meets({.bombs = {BombRule{BombRule::Kind::NoBlast}}}));
        QVERIFY(meets({.bombs = {BombRule{BombRule::Kind::Blast, {3, 3}}}}));
    }

    void aSearchThatGivesUpTellsHowFarItGot() {
        const Request request{
            .board = boardOf("################/#--------------#/#-$-$-$-$-$-$--#/#--------------#/"
                             "#@-----####----#/#--------------#/#-.-.-.-.-.-.--#/################",
                             "012345", "543210"),
            .budget = {.work = 20'000}};
        FurthestObserver observer;
        checkGivesUp(request, observer);
        const Replay played = replay(request.board, observer.furthest);
        QCOMPARE(played.fault, PathFault::Incomplete);
        QVERIFY(played.delivered > 0);
    }

    void aRouteThatGivesUpTellsHowFarItGot() {
        const Request request{.board = boardOf("#########/#@-$.-$.#/#########", "12", "12"),
                              .scan = ScanOptions{}};
        FurthestObserver observer;
        checkGivesUp(request, observer);
        QCOMPARE(observer.furthest, "R");
    }
};

SOKOSCOPE_TEST(ConstraintsTest)
#include "constraints_test.moc"
