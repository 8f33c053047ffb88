#include "analysis/design/labellings.h"
#include "bench_planner/suite.h"
#include "planner/brute_force.h"
#include "planner/delivery/exact/exact_search.h"
#include "planner/delivery/exact/feasibility.h"
#include "planner/planner.h"
#include "planner/random_requests.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// Every claim of the planner, against brute force.
class ProofTest : public QObject {
    Q_OBJECT

    struct Solved {
        std::uint64_t seed;
        Request request;
        std::optional<Score> best;
    };

    std::vector<Solved> m_cases;

    static int errandsAtStart(const Request& request) {
        const Host host = testHost();
        planner::Monitor monitor(host);
        planner::Arena arena(host.workspace);
        const planner::Problem problem(request.board, request.returnRule, request.pins);
        return planner::ErrandTable(problem, 500'000, arena, monitor).turnsAtLeast(problem.start());
    }

    static bool errandsHoldAlong(const Request& request, const Plan& plan, std::uint64_t work) {
        const Host host = testHost();
        planner::Monitor monitor(host);
        planner::Arena arena(host.workspace);
        const planner::Problem problem(request.board, request.returnRule, request.pins);
        const planner::ErrandTable table(problem, work, arena, monitor);
        planner::Position position = problem.canonical(problem.start());
        int turnsLeft = plan.cost.turns;
        for (const char letter : plan.path) {
            if (table.turnsAtLeast(position) > turnsLeft)
                return false;
            const Step step = *Step::of(letter);
            turnsLeft -= position.heading().value_or(step.direction) != step.direction ? 1 : 0;
            const Cell next = position.car + step.direction;
            if (step.pushes)
                position = problem.after(position, problem.floorOf(position), {next, step.direction});
            position.car = next;
            position.setHeading(step.direction);
        }
        return true;
    }

private slots:

    void initTestCase() {
        for (int seed = 0; seed < boardCount(2500); ++seed) {
            const Request request = randomRequest(seed);
            m_cases.push_back({std::uint64_t(seed), request, bruteForce(request)});
        }
        const auto solvable = std::count_if(m_cases.begin(), m_cases.end(),
                                            [](const Solved& one) { return one.best.has_value(); });
        QVERIFY(solvable * 4 > std::ssize(m_cases) && solvable * 4 < std::ssize(m_cases) * 3);
    }

    void solveFindsAndProvesTheOptimum() {
        for (const auto& [seed, request, best] : m_cases) {
            const Result result = solve(request, testHost());
            const QByteArray where = describe(request, seed);
            if (best) {
                // The true label of an unread pair may allow a better plan than any that keeps it apart.
                const Target& first = request.board.boxes[0];
                const bool keptApart =
                    first.present && first.label.isUnread() && request.board.boxCells().count() > 1;
                QVERIFY2(result.plan && result.plan->optimal != keptApart, where);
                QVERIFY2(request.ranking.score(result.plan->cost) == *best, where);
                QVERIFY2(!replay(request.board, result.plan->path.view(), request.returnRule).fault, where);
                continue;
            }
            Request oneWay = request;
            oneWay.returnRule.home.reset();
            const std::optional<Score> fallback = bruteForce(oneWay);
            // An unread pair that must keep apart may have a plan once it is read.
            const bool rescan =
                result.status == Status::NeedsRescan && request.board.boxes[0].label.isUnread();
            QVERIFY2(fallback ? result.status == Status::Solved
                              : result.status == Status::Unsolvable || rescan,
                     where);
            if (fallback)
                QVERIFY2(!result.plan->returned && !result.plan->optimal &&
                             request.ranking.score(result.plan->cost) == *fallback,
                         where);
        }
    }

    // The beam nearly always has the optimum before a proof begins, which would hide a proof that prunes too
    // much.
    void exactSearchFindsTheOptimumFromAPoorPlan() {
        int improved = 0;
        for (const auto& [seed, request, best] : m_cases) {
            const Host host = testHost();
            planner::Monitor monitor(host);
            planner::Arena arena(host.workspace);
            const planner::Problem problem(request.board, request.returnRule, request.pins);
            std::optional<Plan> plan;
            planner::BestPlan kept(request, plan, monitor);
            const planner::Feasibility found =
                planner::searchFeasibility(problem, &kept, ~0ULL, arena, monitor);
            QVERIFY2(found == (best ? planner::Feasibility::Possible : planner::Feasibility::Impossible),
                     describe(request, seed));
            if (!best)
                continue;
            improved += request.ranking.score(plan->cost) > *best ? 1 : 0;
            planner::LowerBound bound(problem, request.ranking,
                                      planner::Arena(arena.take<std::byte>(arena.bytesLeft() / 2)), monitor,
                                      2);
            bound.addErrands(seed % 4 * seed % 7 * 3000);
            for (std::uint64_t level = 0; level < seed % 3; ++level)
                bound.noteWork(problem.start(), 1ULL << 30, ~0ULL);
            QVERIFY(planner::ExactSearch(problem, kept, bound, nullptr, arena, monitor, 2)
                        .run({1ULL << 40, 1ULL << 40}));
            QVERIFY2(request.ranking.score(plan->cost) == *best, describe(request, seed));
        }
        QVERIFY(improved > 100);
    }

    void boundsAreTrueAtEveryLevelAndExactAtTheLast() {
        for (const auto& [seed, request, best] : m_cases) {
            if (!best || request.board.allDelivered())
                continue;
            const Host host = testHost();
            planner::Monitor monitor(host);
            const planner::Problem problem(request.board, request.returnRule, request.pins);
            const planner::Position start = problem.canonical(problem.start());
            planner::LowerBound bound(problem, request.ranking, planner::Arena(host.workspace), monitor, 1);
            int atLeast = 0;
            for (int level = 1; level <= planner::maxPatternSize; ++level) {
                atLeast = bound.costAtLeast(bound.boundsFor(start, problem.floorOf(start)), start,
                                            planner::LowerBound::lost - 1);
                QVERIFY2(atLeast <= *best / Ranking::majorUnit, describe(request, seed));
                bound.noteWork(start, 1ULL << 30, ~0ULL);
            }
            const bool plain = request.pins == Pairing{} && !request.board.boxes[0].label.isUnread();
            if (plain && problem.bombCount() == 0 && request.ranking.objective == Objective::Turns)
                QVERIFY2(atLeast == *best / Ranking::majorUnit, describe(request, seed));
        }
    }

    // Along a best plan, what is left of it is the truth about each position. Little work leaves errands out.
    void errandsNeverNeedMoreTurnsThanThePlan() {
        int bounds = 0;
        int turns = 0;
        for (const auto& [seed, request, best] : m_cases) {
            if (!best || request.ranking.objective != Objective::Turns)
                continue;
            const Result result = solve(request, testHost());
            QVERIFY(result.plan && request.ranking.score(result.plan->cost) == *best);
            for (const std::uint64_t work : {500, 1500, 5000, 500'000})
                QVERIFY2(errandsHoldAlong(request, *result.plan, work), describe(request, seed));
            bounds += errandsAtStart(request);
            turns += result.plan->cost.turns;
        }
        QVERIFY2(3 * bounds > 2 * turns, qPrintable(QString("%1 of %2").arg(bounds).arg(turns)));
    }

    void errandsHoldOnTheBundledMaps() {
        for (Request request : bundledRequests()) {
            request.budget.effort = Effort::Quick;
            for (const Board& board : {request.board, withoutLabels(request.board)}) {
                request.board = board;
                const Result result = solve(request, testHost());
                QVERIFY2(result.plan && errandsHoldAlong(request, *result.plan, 20'000) &&
                             errandsHoldAlong(request, *result.plan, 1'000'000),
                         describe(request, 0));
            }
        }
    }

    void lowerBoundHoldsWhenTheBudgetIsShort() {
        for (auto [seed, request, best] : m_cases) {
            if (!best || request.ranking.objective != Objective::Turns)
                continue;
            request.budget.work = 3000 + seed % 16 * 2000;
            const Result result = solve(request, testHost());
            QVERIFY2(result.status != Status::Unsolvable, describe(request, seed));
            if (result.plan)
                QVERIFY2(result.plan->lowerBound <= *best / Ranking::majorUnit &&
                             (!result.plan->optimal || request.ranking.score(result.plan->cost) == *best),
                         describe(request, seed));
        }
    }

    void candidatesAreTheBestPairingsInOrder() {
        int compared = 0;
        for (auto [seed, request, best] : m_cases) {
            if (!best || request.pins != Pairing{} || request.board.boxCells().count() < 2)
                continue;
            std::array<Candidate, 8> candidates;
            const int count = rankPairings(request, solve(request, testHost()), testHost(), candidates);
            int pairings = 1;
            for (int box = 0; box < request.board.boxes.size(); ++box) {
                Target& own = request.board.boxes[box];
                const auto alike = [&](const Target& other) {
                    return other.present && other.label == own.label;
                };
                pairings *=
                    own.present ? int(std::count_if(request.board.boxes.begin(), &own + 1, alike)) : 1;
            }
            QCOMPARE(count, pairings);
            Score last = *best;
            for (int rank = 0; rank < count; ++rank) {
                const Candidate& candidate = candidates[rank];
                QVERIFY(
                    std::none_of(candidates.begin(), candidates.begin() + rank,
                                 [&](const Candidate& other) { return other.pairing == candidate.pairing; }));
                request.pins = candidate.pairing;
                if (const std::optional<Score> score = bruteForce(request)) {
                    QVERIFY2(candidate.plan && request.ranking.score(candidate.plan->cost) == *score &&
                                 *score >= last,
                             describe(request, seed));
                    QCOMPARE(candidate.plan->pairing, candidate.pairing);
                    last = *score;
                    compared += rank > 0 ? 1 : 0;
                } else {
                    QVERIFY2(candidate.plan ? !candidate.plan->returned : candidate.reason.has_value(),
                             describe(request, seed));
                }
            }
        }
        QVERIFY(compared > 10);
    }
};

SOKOSCOPE_TEST(ProofTest)

#include "proof_test.moc"
