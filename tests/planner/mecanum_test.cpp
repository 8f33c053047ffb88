#include "bench_planner/suite.h"
#include "planner/brute_force.h"
#include "planner/delivery/exact/exact_search.h"
#include "planner/delivery/exact/feasibility.h"
#include "planner/delivery/search/leg_router.h"
#include "planner/planner.h"
#include "planner/random_requests.h"
#include "rules/random.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// The planner's claims about a mecanum car's time, against brute force.
class MecanumTest : public QObject {
    Q_OBJECT

    struct Solved {
        std::uint64_t seed;
        Request request;
        std::int64_t bestMs;
    };

    std::vector<Solved> m_cases;

    /// Brute force rounds each leg's time, and the planner their sum.
    static bool takes(const Request& request, const Plan& plan, std::int64_t milliseconds) {
        return std::abs(plan.cost.milliseconds(request.ranking.robot) - milliseconds) <= plan.cost.legs;
    }

    static int slantsOf(const Request& request, const Plan& plan) {
        int slants = 0;
        forEachLeg(request.board.car, plan.path.view(), plan.legEnds,
                   [&](const Leg& leg) { slants += leg.isSlanted() ? 1 : 0; });
        return slants;
    }

    static std::int64_t totalMs(const Ranking& ranking) {
        std::int64_t total = 0;
        for (Request request : bundledRequests()) {
            request.ranking = ranking;
            request.budget.effort = Effort::Quick;
            const Result result = solve(request, testHost());
            total += result.plan ? result.cost().milliseconds(ranking.robot) : 1'000'000;
        }
        return total;
    }

private slots:

    void initTestCase() {
        for (int seed = 0; seed < boardCount(900); ++seed) {
            Request request = randomRequest(seed);
            if (request.board.boxes[0].label.isUnread())
                continue;
            request.ranking.objective = Objective::Time;
            request.ranking.robot.kind = seed % 3 == 0 ? RobotKind::MecanumGrid : RobotKind::Mecanum;
            request.ranking.robot.legMs = seed % 4 * 400;
            if (const std::optional<Score> best = bruteForce(request))
                m_cases.push_back({std::uint64_t(seed), request, *best / Ranking::majorUnit});
        }
        QVERIFY(m_cases.size() > 250);
    }

    void aLegSweepsTheCellsThatItsSquareOverlaps() {
        const Bitboard area = Bitboard::rectangle(0, 0, maxWidth - 1, maxHeight - 1);
        for (const Cell from : {Cell(0, 0), Cell(15, 0), Cell(7, 5), Cell(0, 11), Cell(15, 11)})
            for (const Cell to : area)
                for (const Bitboard swept = sweptCells(from, to); const Cell cell : area - Bitboard::of(from))
                    QCOMPARE(swept.has(cell), squareTouches(from, to, cell));
    }

    void drivesAreTheFastestOnAFullBoard() {
        const RobotProfile robot{.kind = RobotKind::Mecanum};
        for (int seed = 0; seed < boardCount(12); ++seed) {
            Random random(seed);
            const Cell car(random.between(1, 14), random.between(1, 10));
            Bitboard free = Bitboard::of(car);
            for (const Cell cell : Bitboard::rectangle(1, 1, 14, 10))
                if (random.below(100) >= seed % 4 * 8)
                    free.set(cell);
            planner::LegRouter router(robot);
            router.search(free, car, {}, free);
            // The times are the least if no one leg improves on them, and each is reached by some leg.
            for (const Cell to : free - Bitboard::of(car)) {
                int least = planner::LegRouter::never;
                for (const Cell from : free - Bitboard::of(to))
                    if ((sweptCells(from, to) - free).none())
                        least = std::min(least, router.timeTo(from) + legMilliseconds(robot, from, to));
                QVERIFY2(std::abs(router.timeTo(to) - least) <= 1, QByteArray::number(seed));
            }
        }
    }

    void solveFindsAndProvesTheLeastTime() {
        int slants = 0;
        for (const auto& [seed, request, bestMs] : m_cases) {
            const Result result = solve(request, testHost());
            const QByteArray where = describe(request, seed);
            QVERIFY2(result.plan && result.plan->optimal && takes(request, *result.plan, bestMs), where);
            const Plan& plan = *result.plan;
            const Replay driven = replay(request.board, plan.path.view(), request.returnRule, &plan.legEnds);
            QVERIFY2(!driven.fault && driven.cost == plan.cost, where);
            QVERIFY2(!replay(request.board, plan.path.view(), request.returnRule).fault, where);
            QVERIFY2(request.ranking.robot.kind == RobotKind::Mecanum || slantsOf(request, plan) == 0, where);
            slants += slantsOf(request, plan);
        }
        QVERIFY(slants > 50);
    }

    void exactSearchFindsTheLeastTimeFromAPoorPlan() {
        int improved = 0;
        for (const auto& [seed, request, bestMs] : m_cases) {
            const Host host = testHost();
            planner::Monitor monitor(host);
            planner::Arena arena(host.workspace);
            planner::Problem problem(request.board, request.returnRule, request.pins);
            problem.countLegs();
            std::optional<Plan> plan;
            planner::BestPlan kept(request, plan, monitor);
            planner::searchFeasibility(problem, &kept, ~0ULL, arena, monitor);
            QVERIFY2(plan, describe(request, seed));
            improved += takes(request, *plan, bestMs) ? 0 : 1;
            planner::LowerBound bound(problem, request.ranking,
                                      planner::Arena(arena.take<std::byte>(arena.bytesLeft() / 2)), monitor,
                                      2);
            for (std::uint64_t level = 0; level < seed % 3; ++level)
                bound.noteWork(problem.start(), 1ULL << 30, ~0ULL);
            QVERIFY(planner::ExactSearch(problem, kept, bound, nullptr, arena, monitor, 2)
                        .run({1ULL << 40, 1ULL << 40}));
            QVERIFY2(takes(request, *plan, bestMs), describe(request, seed));
        }
        QVERIFY(improved > 30);
    }

    void claimsHoldWhenTheBudgetIsShort() {
        for (auto [seed, request, bestMs] : m_cases) {
            request.budget.work = 3000 + seed % 16 * 2000;
            const Result result = solve(request, testHost());
            QVERIFY2(result.status != Status::Unsolvable, describe(request, seed));
            if (result.plan)
                QVERIFY2(result.plan->lowerBound <= result.plan->cost.turns &&
                             (!result.plan->optimal || takes(request, *result.plan, bestMs)),
                         describe(request, seed));
        }
    }

    void searchingForTimeBeatsStraighteningAGridPlan() {
        const RobotProfile robot{.kind = RobotKind::Mecanum};
        const std::int64_t searched = totalMs({Objective::Time, robot});
        const std::int64_t straightened = totalMs({Objective::Turns, robot});
        QVERIFY2(searched * 100 < straightened * 98,
                 qPrintable(QString("%1, %2").arg(searched).arg(straightened)));
    }
};

SOKOSCOPE_TEST(MecanumTest)

#include "mecanum_test.moc"
