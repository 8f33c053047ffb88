#include "puzzles/klotski/klotski_space.h"
#include "puzzles/klotski/levels.h"
#include "puzzles/search/breadth_first.h"
#include "puzzles/solve.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope::puzzles;

class KlotskiTest : public QObject {
    Q_OBJECT

private slots:

    void theStandardOpeningTakes116StepsOr81Moves() {
        for (const auto& [metric, shortest] :
             {std::pair{KlotskiMetric::Steps, 116}, {KlotskiMetric::Moves, 81}}) {
            const Klotski start = Klotski::fromRows(standardOpening.rows, metric);
            for (const Algorithm algorithm : algorithmsFor(PuzzleKind::Klotski)) {
                const Solution solution = solve(start, algorithm);
                QVERIFY(isSolved(playBack(start, solution.moves).frames.back()));
                QVERIFY(solution.optimal() ? solution.length == shortest : solution.length > shortest);
            }
        }
    }

    void equalPiecesAreInterchangeable() {
        const Klotski start = Klotski::fromRows(standardOpening.rows);
        const KlotskiSpace space(start);
        const SearchControl control;
        Meter meter(control);
        Wave<KlotskiSpace> wave(space, meter);
        wave.addRoot(space.stateOf(start));
        while (wave.frontierSize() > 0)
            wave.advance([](KlotskiSpace::State) { return false; });
        QCOMPARE(wave.nodes().size(), 25955U);
    }

    void aBoardWithTooLittleRoomIsProvedUnsolvable() {
        for (const Algorithm algorithm : algorithmsFor(PuzzleKind::Klotski))
            QCOMPARE(solve(Klotski::fromRows("BAAC/BAAC/DEEF/DGHF/IK.J"), algorithm).ending,
                     Ending::Exhausted);
    }

    void aMoveGoesRoundCorners() {
        const Solution solution = solve(Klotski::fromRows("AA../AA../BB../..../...."), Algorithm::AStar);
        QVERIFY(solution.moves == MoveList{"ARRDDDL"});
        QCOMPARE(solution.length, 1);
    }

    void theLevelsAreThoseThatTheSearchFinds() {
        const std::vector<Klotski> found = findGradedLevels();
        QCOMPARE(found.size(), gradedLevels().size());
        for (std::size_t index = 0; index < found.size(); ++index) {
            const KlotskiLevel& level = gradedLevels()[index];
            QVERIFY(found[index] == Klotski::fromRows(level.rows));
            QCOMPARE(solve(found[index], Algorithm::AStar).length, level.moves);
            QCOMPARE(
                solve(Klotski::fromRows(level.rows, KlotskiMetric::Steps), Algorithm::Bidirectional).length,
                level.steps);
            QVERIFY(index == 0 || level.moves > gradedLevels()[index - 1].moves);
        }
    }

    void namesWhyAMoveFails() {
        const Klotski start = Klotski::fromRows(standardOpening.rows);
        Klotski played = start;
        QCOMPARE(played.play("GDRR"), MoveFault::Blocked);
        QCOMPARE(played.play("GDD"), MoveFault::OffTheBoard);
        QCOMPARE(played.play("FR"), MoveFault::OffTheBoard);
        QCOMPARE(played.play("ZD"), MoveFault::NoSuchPiece);
        QCOMPARE(played.play(".U"), MoveFault::NoSuchPiece);
        QCOMPARE(played.play("G"), MoveFault::NotAMove);
        QVERIFY(played == start);
    }

    void aPieceThatGoesOnIsOneMove() {
        const MoveList moves{"GD", "GR", "IR"};
        QCOMPARE(lengthOf(Klotski::fromRows(standardOpening.rows, KlotskiMetric::Moves), moves), 2);
        QCOMPARE(lengthOf(Klotski::fromRows(standardOpening.rows, KlotskiMetric::Steps), moves), 3);
    }
};

SOKOSCOPE_TEST(KlotskiTest)
#include "klotski_test.moc"
