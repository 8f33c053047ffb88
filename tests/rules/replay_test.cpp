#include "rules/replay.h"
#include "rules/sight.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ReplayTest : public QObject {
    Q_OBJECT

private slots:

    void namesEachFault() {
        const Board board = boardOf("#######/#-*---#/#-@$*.#/#-#---#/#######");
        QCOMPARE(replay(board, "D").fault, PathFault::Wall);
        QCOMPARE(replay(board, "r").fault, PathFault::BlockedPush);
        QCOMPARE(replay(board, "u").fault, PathFault::BombIntoBorder);
        QCOMPARE(replay(board, "l").fault, PathFault::EmptyPush);
        QCOMPARE(replay(board, "R").fault, PathFault::UnmarkedPush);
        QCOMPARE(replay(board, "Lx").fault, PathFault::BadCharacter);
        QCOMPARE(replay(board, "Lx").cost.steps, 1);
        QCOMPARE(replay(board, "L").fault, PathFault::Incomplete);
    }

    void boxCrossesAnExitOfAnotherLabel() {
        const Replay played = replay(boardOf("########/#@$..--#/#---$--#/########", "01", "10"), "rr");
        QCOMPARE(played.delivered, 1);
        QCOMPARE(played.pairing[0], 1);
        QCOMPARE(rowsOf(played.end), "########/#--+---#/#---$--#/########");
    }

    void blastIsCentredOnTheWallAndSparesTheBorder() {
        const Replay played = replay(boardOf("#######/#@*####/#-#$#.#/#-#####/#######"), "r");
        QCOMPARE(rowsOf(played.end), "#######/#-@--##/#--$-.#/#-#####/#######");
        QCOMPARE(played.cost.blasts, 1);
    }

    void openReturnLiftsTheInnerWalls() {
        const Board board = boardOf("######/#@$.-#/####-#/#----#/######");
        QCOMPARE(replay(board, "r", {Cell(2, 3)}).fault, PathFault::NotHome);
        QCOMPARE(replay(board, "rDD", {Cell(2, 3)}).fault, PathFault::Wall);
        QCOMPARE(replay(board, "rDD", {Cell(2, 3), true}).fault, std::nullopt);
    }

    void countsTurnsFromTheHeading() {
        Board board = boardOf("#######/#@-$-.#/#-----#/#######");
        QCOMPARE(replay(board, "RrDU").cost,
                 (PathCost{.turns = 2, .steps = 4, .reversals = 1, .legs = 3, .length = 4000}));
        QCOMPARE(replay(board, "RrDU").cost.milliseconds({}), 4600);
        board.heading = Direction::Up;
        QCOMPARE(replay(board, "RrDU").cost.turns, 3);
    }

    void rankingFollowsTheObjective() {
        const PathCost straight{.turns = 1, .steps = 30};
        const PathCost winding{.turns = 9, .steps = 12};
        QVERIFY(Ranking{Objective::Turns}.isBetter(straight, winding));
        QVERIFY(Ranking{Objective::Steps}.isBetter(winding, straight));
        QVERIFY(Ranking{Objective::Time}.isBetter(straight, winding));
        QVERIFY((Ranking{Objective::Time, {.quarterTurnMs = 100}}.isBetter(winding, straight)));
    }

    void cameraNeedsAClearLine() {
        const Board board = boardOf("#######/#@-$.-#/#-----#/#######");
        QCOMPARE(sightOf(board, TargetKind::Box, 0, 1), std::nullopt);
        QCOMPARE(sightOf(board, TargetKind::Box, 0, 2), Direction::Right);
        QCOMPARE(sightOf(board, TargetKind::Exit, 0, 3), std::nullopt);
    }

    void gridWithFaultsIsNoBoard() {
        const Grid grid = gridOf("#####/#@@$-/#####");
        QVERIFY(!toBoard(grid));
        QCOMPARE(faultsOf(grid).size(), 3);
        QCOMPARE(faultsOf(grid)[0].cells, Bitboard{Cell(4, 1)});
    }
};

SOKOSCOPE_TEST(ReplayTest)

#include "replay_test.moc"
