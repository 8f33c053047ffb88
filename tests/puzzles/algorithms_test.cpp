#include "puzzles/search/a_star.h"
#include "puzzles/search/breadth_first.h"
#include "puzzles/search/deepening.h"
#include "puzzles/search/depth_first.h"
#include "puzzles/solve.h"
#include "support/test_registry.h"

#include <QTest>

#include <numeric>

using namespace sokoscope::puzzles;

namespace {

/// A directed graph whose goal is node 0. A move is the node that it leads to.
struct Graph {
    using State = int;
    using Move = int;

    std::vector<std::vector<int>> edges;
    std::vector<int> estimates;

    static std::uint64_t key(int node) { return static_cast<std::uint64_t>(node); }

    static bool isGoal(int node) { return node == 0; }

    bool anyMove(int node, auto visit) const { return std::ranges::any_of(edges[node], visit); }

    static int apply(int /*node*/, int move) { return move; }

    static bool undoes(int /*move*/, int /*previous*/) { return false; }

    int estimate(int node) const { return estimates[node]; }
};

/// From 1, node 5 is met first by the long way (2, 3) and only then by the short one (4).
Graph detour() {
    return {{{}, {2, 4}, {3}, {5}, {5}, {6}, {7}, {0}}, {0, 0, 0, 0, 4, 0, 0, 0}};
}

} // namespace

class AlgorithmsTest : public QObject {
    Q_OBJECT

private slots:

    void aNodeFirstMetByALongWayIsTriedAgain() {
        const std::vector shortest{4, 5, 6, 7, 0};
        const SearchControl control{.limits = {.depth = 5}};
        Meter meter(control);
        QVERIFY(iterativeDeepening(detour(), 1, meter) == shortest);
        QVERIFY(idaStar(detour(), 1, meter) == shortest);
        QVERIFY(aStar(detour(), 1, meter) == shortest);
        QVERIFY(breadthFirst(detour(), 1, meter) == shortest);
        QVERIFY(depthFirst(detour(), 1, meter) == shortest);
    }

    void depthFirstTakesTheFirstWayThatItFinds() {
        const SearchControl control;
        Meter meter(control);
        QVERIFY(depthFirst(detour(), 1, meter) == (std::vector{2, 3, 5, 6, 7, 0}));
    }

    void aDeadEndIsExhausted() {
        const Graph graph{{{}, {2}, {}}, {0, 0, 0}};
        const SearchControl control;
        Meter meter(control);
        QVERIFY(!iterativeDeepening(graph, 1, meter));
        QVERIFY(!aStar(graph, 1, meter));
        QVERIFY(!breadthFirst(graph, 1, meter));
        QVERIFY(!depthFirst(graph, 1, meter));
    }

    void theMemoryCapEndsInGivingUp() {
        const Fifteen far = scrambledFifteen(FifteenGoal::BlankLast, 1);
        for (const Algorithm algorithm :
             {Algorithm::BreadthFirst, Algorithm::Bidirectional, Algorithm::DepthFirst}) {
            for (const std::size_t cap : {std::size_t{1}, mebibyte}) {
                const Solution solution = solve(far, algorithm, {.limits = {.memoryBytes = cap}});
                QCOMPARE(solution.ending, Ending::MemoryCap);
                QVERIFY(solution.stats.peakBytes <= cap);
                QVERIFY(solution.stats.peakBytes >= cap / 2);
            }
        }
    }

    void otherLimitsSayWhichItWas() {
        const Fifteen far = scrambledFifteen(FifteenGoal::BlankLast, 1);
        const Solution capped = solve(far, Algorithm::IterativeDeepening, {.limits = {.nodes = 50'000}});
        QCOMPARE(capped.ending, Ending::NodeCap);
        QCOMPARE(capped.stats.generated, 50'000U);
        QCOMPARE(solve(far, Algorithm::DepthFirst, {.limits = {.depth = 8}}).ending, Ending::DepthLimit);
    }

    void theSampleIsAPositionThatTheSearchExpanded() {
        const Position starts[] = {scrambledFifteen(FifteenGoal::BlankFirst, 1, 6), scrambledRotation(5),
                                   Klotski::fromRows("BBCC/.DD./EAAF/GAAH/GIJH")};
        for (const Position& start : starts) {
            const Algorithm algorithm =
                start.index() == 2 ? Algorithm::DistanceTable : Algorithm::BreadthFirst;
            // The last position expanded is the goal's parent.
            const Position sample = positionOfKey(start, solve(start, algorithm).stats.lastExpanded);
            QVERIFY(!faultOf(sample));
            QCOMPARE(solve(sample, algorithm).length, 1);
        }
    }

    void progressComesByDepthAndCancelIsHonoured() {
        std::vector<int> depths;
        const SearchControl control{.shouldStop = [&] { return depths.back() >= 14; },
                                    .progressed =
                                        [&](const SearchStats& stats) {
                                            if (depths.empty() || depths.back() != stats.depth)
                                                depths.push_back(stats.depth);
                                        }};
        const Solution solution =
            solve(scrambledFifteen(FifteenGoal::BlankLast, 1), Algorithm::BreadthFirst, control);
        QCOMPARE(solution.ending, Ending::Cancelled);
        QVERIFY(depths.size() >= 14 && depths.size() <= 15);
        QCOMPARE(depths.back(), static_cast<int>(depths.size()));
        const std::vector<std::uint64_t>& byDepth = solution.stats.nodesByDepth;
        QCOMPARE(std::accumulate(byDepth.begin(), byDepth.end(), std::uint64_t{0}), solution.stats.generated);
    }
};

SOKOSCOPE_TEST(AlgorithmsTest)
#include "algorithms_test.moc"
