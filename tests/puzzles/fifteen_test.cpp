#include "puzzles/fifteen/pattern_space.h"
#include "puzzles/solve.h"
#include "small_patterns.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace sokoscope::puzzles;
using namespace sokoscope::test;

namespace {

constexpr std::array bothGoals{FifteenGoal::BlankLast, FifteenGoal::BlankFirst};

/// The positions at each distance from the goal, by a breadth-first search that uses only the plain rules.
std::vector<std::vector<Fifteen>> layersAround(FifteenGoal goal, int depth) {
    std::vector<std::vector<Fifteen>> layers{{Fifteen::solved(goal)}};
    std::set<decltype(Fifteen::tiles)> seen{layers[0][0].tiles};
    while (std::ssize(layers) <= depth) {
        std::vector<Fifteen> next;
        for (const Fifteen& position : layers.back()) {
            for (const char* move : {"U", "D", "L", "R"}) {
                Fifteen moved = position;
                if (moved.play(move) == MoveFault::None && seen.insert(moved.tiles).second)
                    next.push_back(moved);
            }
        }
        layers.push_back(next);
    }
    return layers;
}

} // namespace

class FifteenTest : public QObject {
    Q_OBJECT

private slots:

    void parityAgreesWithBreadthFirstSearch() {
        for (const FifteenGoal goal : bothGoals) {
            const auto layers = layersAround(goal, 9);
            QCOMPARE(layers[9].size(), 946U);
            for (const std::vector<Fifteen>& layer : layers) {
                for (Fifteen position : layer) {
                    QVERIFY(parityOf(position).solvable());
                    std::swap(position.tiles[position.cellOf(14)], position.tiles[position.cellOf(15)]);
                    QCOMPARE(solve(position, Algorithm::BreadthFirst).ending, Ending::WrongParity);
                }
            }
        }
    }

    void oneGoalCannotBeReachedFromTheOther() {
        Fifteen position = Fifteen::solved(FifteenGoal::BlankFirst);
        position.goal = FifteenGoal::BlankLast;
        QVERIFY(!parityOf(position).solvable());
        QCOMPARE(parityOf(position).blankRows, 3);
    }

    void everyOptimalAlgorithmAgreesWithBreadthFirstSearch() {
        for (const FifteenGoal goal : bothGoals) {
            for (int seed = 0; seed < 15; ++seed) {
                const Fifteen position = scrambledFifteen(goal, seed, seed + 2);
                const int shortest = solve(position, Algorithm::BreadthFirst).length;
                QVERIFY(shortest > 0 && shortest <= seed + 2 && shortest % 2 == seed % 2);
                for (const Algorithm algorithm : algorithmsFor(PuzzleKind::Fifteen)) {
                    const Solution solution =
                        solve(position, algorithm, {.limits = {.depth = 16}}, &smallPatterns());
                    QVERIFY(isSolved(playBack(position, solution.moves).frames.back()));
                    QVERIFY(solution.optimal() ? solution.length == shortest : solution.length <= 16);
                }
            }
        }
    }

    void patternsAgreeWithABlindSearchFarFromTheGoal() {
        for (const FifteenGoal goal : bothGoals) {
            const Fifteen position = scrambledFifteen(goal, 5, 32);
            const int shortest = solve(position, Algorithm::Bidirectional).length;
            QVERIFY(shortest >= 24);
            QCOMPARE(solve(position, Algorithm::IdaStar, {}, &smallPatterns()).length, shortest);
            QCOMPARE(solve(position, Algorithm::AStar, {}, &smallPatterns()).length, shortest);
        }
    }

    void estimatesKeptByMovesEqualFreshOnes() {
        for (const FifteenGoal goal : bothGoals) {
            const PatternSpace space(goal, smallPatterns());
            for (int seed = 0; seed < 100; ++seed) {
                const Fifteen position = scrambledFifteen(goal, seed);
                const PatternSpace::State state = space.stateOf(position);
                QVERIFY(space.estimate(state) > 20);
                QVERIFY(!space.anyMove(state, [&](PatternSpace::Move move) {
                    Fifteen moved = position;
                    moved.play({&move.letter, 1});
                    return space.apply(state, move).sums != space.stateOf(moved).sums;
                }));
            }
        }
    }

    void uniformScramblesAreSolvableAndSpreadEvenly() {
        std::array<int, Fifteen::cellCount> blanks{};
        for (int seed = 0; seed < 3200; ++seed) {
            const Fifteen position = scrambledFifteen(bothGoals[seed % 2], seed);
            QVERIFY(!position.fault() && parityOf(position).solvable());
            ++blanks[position.cellOf(0)];
        }
        QVERIFY(std::ranges::min(blanks) > 150 && std::ranges::max(blanks) < 250);
        QVERIFY(scrambledFifteen(bothGoals[0], 7) == scrambledFifteen(bothGoals[0], 7));
        QVERIFY(scrambledFifteen(bothGoals[0], 7, 0).isSolved());
    }
};

SOKOSCOPE_TEST(FifteenTest)
#include "fifteen_test.moc"
