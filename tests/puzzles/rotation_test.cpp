#include "puzzles/rotation/distance_table.h"
#include "puzzles/solve.h"
#include "support/test_registry.h"

#include <QTest>

#include <algorithm>

using namespace sokoscope::puzzles;

class RotationTest : public QObject {
    Q_OBJECT

private slots:

    void eachLetterPullsItsLine() {
        Rotation numbered;
        for (int cell = 0; cell < Rotation::cellCount; ++cell)
            numbered.cells[cell] = cell;
        // The move, a centre cell, and the cell whose digit arrives there.
        const std::tuple<const char*, int, int> pulls[] = {{"A", 6, 11},  {"B", 8, 12},  {"C", 8, 7},
                                                           {"D", 17, 16}, {"E", 17, 12}, {"F", 15, 11},
                                                           {"G", 15, 16}, {"H", 6, 7}};
        for (const auto& [move, cell, source] : pulls) {
            Rotation pulled = numbered;
            QCOMPARE(pulled.play(move), MoveFault::None);
            QCOMPARE(pulled.cells[cell], source);
        }
        QCOMPARE(numbered.play("I"), MoveFault::NotAMove);
    }

    void everyPlacementHasADistance() {
        const auto distances = DistanceTable::shared().distances();
        QCOMPARE(distances.size(), 735471U);
        QCOMPARE(std::ranges::count(distances, 0), 1);
        QCOMPARE(std::ranges::count(distances, 1), 8);
        QVERIFY(std::ranges::max(distances) < 20);
    }

    void theTableAndIdaStarAgreeOnSeededBoards() {
        for (int seed = 0; seed < 40; ++seed) {
            const Rotation board = scrambledRotation(seed);
            QVERIFY(board.isRegular());
            const Solution byTable = solve(board, Algorithm::DistanceTable);
            QVERIFY(isSolved(playBack(board, byTable.moves).frames.back()));
            QVERIFY(byTable.moves == solve(board, Algorithm::IdaStar).moves);
            if (byTable.length <= 7) {
                QVERIFY(byTable.moves == solve(board, Algorithm::BreadthFirst).moves);
                QVERIFY(byTable.moves == solve(board, Algorithm::IterativeDeepening).moves);
            }
        }
    }

    void anUnevenBoardGoesToIdaStar() {
        Rotation board = Rotation::inOrder();
        board.cells[0] = 2;
        board.cells[23] = 4;
        const Solution solution = solve(board, Algorithm::DistanceTable);
        QCOMPARE(solution.algorithm, Algorithm::IdaStar);
        QVERIFY(solution.solved());
        QVERIFY(solution.moves == solve(board, Algorithm::BreadthFirst).moves);
    }

    void aBoardWithNoDigitEightTimesIsUnsolvable() {
        Rotation board = Rotation::inOrder();
        board.cells[0] = board.cells[8] = board.cells[16] = 4;
        QCOMPARE(solve(board, Algorithm::DistanceTable).ending, Ending::NoDigitEightTimes);
    }
};

SOKOSCOPE_TEST(RotationTest)
#include "rotation_test.moc"
