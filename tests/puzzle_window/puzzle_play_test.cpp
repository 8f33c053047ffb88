#include "puzzle_fixture.h"
#include "support/test_registry.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPushButton>

using namespace sokoscope;
using namespace sokoscope::puzzles;
using namespace sokoscope::test;

class PuzzlePlayTest : public QObject {
    Q_OBJECT

private slots:

    void fifteenIsPlayedByMouseAndKeysWithUndo() {
        PuzzleFixture fixture("newFifteen");
        fixture.enter("positionText", "1 2 3 4 5 6 7 8 0 9 10 11 13 14 15 12");
        fixture.dragCells({1});
        fixture.press(Qt::Key_Left);
        QCOMPARE(fixture.counter(), "Moves: 0");
        fixture.dragCells({11});
        fixture.press(Qt::Key_Down);
        QCOMPARE(fixture.puzzle().pathText(), "RRRD");
        QCOMPARE(fixture.counter(), "Moves: 4 — solved");
        fixture.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(fixture.counter(), "Moves: 3");
        fixture.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(fixture.counter(), "Moves: 4 — solved");
        QVERIFY(fixture.trigger("puzzleRestart"));
        QCOMPARE(fixture.counter(), "Moves: 0");
    }

    void swappingTwoTilesIsToldUnsolvableAtOnce() {
        PuzzleFixture fixture("newFifteen");
        fixture.enter("positionText", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0");
        fixture.press(Qt::Key_F2);
        fixture.dragCells({13, 14});
        QCOMPARE(fixture.start(), "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");
        QVERIFY(fixture.verdict().contains("parity"));
        fixture.press(Qt::Key_F5);
        QVERIFY(fixture.banner().contains("parity"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Up, Qt::Key_Return})
            fixture.press(key);
        QCOMPARE(fixture.start(), "1 2 3 4 5 6 7 8 9 10 14 12 13 15 11 0");
        QCOMPARE(fixture.verdict(), "Solvable.");
    }

    void aBadPositionIsNamedAndChangesNothing() {
        PuzzleFixture fixture("newFifteen");
        const QString before = fixture.start();
        fixture.enter("positionText", "1 2 3 4 5 6 7 7 9 10 11 12 13 14 15 0");
        QCOMPARE(fixture.verdict(), "7 is there more than once, and 8 is missing.");
        QCOMPARE(fixture.start(), before);
        QTest::mouseClick(&fixture.child<QPushButton>("scrambleButton"), Qt::LeftButton);
        QCOMPARE(fixture.start(), positionText(scrambledFifteen(FifteenGoal::BlankLast, 2, 18)));
    }

    void aKlotskiPieceIsDraggedRoundACornerButNotThroughOthers() {
        PuzzleFixture fixture("newKlotski");
        fixture.dragCells({1, 5, 13});
        QCOMPARE(fixture.counter(), "Moves: 0");
        fixture.dragCells({13, 17, 18});
        fixture.type("i");
        fixture.press(Qt::Key_Right);
        QCOMPARE(fixture.puzzle().pathText(), "GDR IR");
        QCOMPARE(fixture.counter(), "Moves: 2");
        QTest::keyClick(&fixture.child<QComboBox>("puzzleRule"), Qt::Key_Up);
        QCOMPARE(fixture.counter(), "Steps: 3");
    }

    void klotskiIsEditedAndItsLevelsChosen() {
        PuzzleFixture fixture("newKlotski");
        fixture.press(Qt::Key_F2);
        fixture.dragCells({1}, Qt::RightButton);
        QVERIFY(fixture.verdict().contains("no 2×2"));
        fixture.dragCells({6, 1});
        fixture.dragCells({8}, Qt::RightButton);
        fixture.dragCells({19, 8});
        fixture.press(Qt::Key_Down);
        fixture.type("1");
        QCOMPARE(fixture.start(), "BAAC/BAAC/JEEF/DGHF/I...");
        fixture.press(Qt::Key_Delete);
        QCOMPARE(fixture.start(), "BAAC/BAAC/JEEF/.GHF/I...");
        fixture.clickRow(fixture.child<TextTable>("klotskiLevels"), 0);
        QCOMPARE(fixture.start(), "BAAC/BAAC/DEEF/DGHF/I..J");
    }

    void rotationIsPlayedByArrowsLettersAndDragsAndEdited() {
        PuzzleFixture fixture("newRotation");
        fixture.enter("positionText", "111111112222222233333333");
        fixture.dragOver({rotationButtonRect(3)});
        fixture.type("d");
        fixture.dragOver({rotationCellRect(8), rotationCellRect(7), rotationCellRect(6)});
        QCOMPARE(fixture.puzzle().pathText(), "DDHH");
        QCOMPARE(fixture.counter(), "Moves: 4 — solved");
        fixture.press(Qt::Key_F2);
        fixture.dragOver({rotationCellRect(0)});
        fixture.press(Qt::Key_Right);
        fixture.type("31");
        QVERIFY(fixture.start().startsWith("2 3 1 1"));
        QVERIFY(fixture.verdict().contains("IDA*"));
    }

    void aPastedListShowsWhereItFails() {
        PuzzleFixture fixture("newKlotski");
        QGuiApplication::clipboard()->setText("[\"GD\", \"JL\", \"AD\", \"FD\"]");
        QVERIFY(fixture.trigger("puzzlePasteMoves"));
        QCOMPARE(fixture.banner(), "Move 3, “AD”, runs into another piece.");
        QCOMPARE(fixture.puzzle().playhead().position(), 3);
        QCOMPARE(fixture.child<QLineEdit>("moveList").selectedText(), "AD");
        fixture.enter("moveList", "GD JL");
        QVERIFY(fixture.banner().contains("do not solve"));
    }

    void pasteTellsAPositionFromMoves() {
        PuzzleFixture fixture("newFifteen");
        QGuiApplication::clipboard()->setText("1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15");
        fixture.press(Qt::Key_V, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("r r");
        fixture.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(fixture.counter(), "Moves: 2 — solved");
    }

    void aSavedPuzzleOpensWithItsMoves() {
        PuzzleFixture fixture("newRotation");
        fixture.type("abc");
        const QString start = fixture.start();
        fixture.answerFileDialog(fixture.path("旋转.json"));
        fixture.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!fixture.puzzle().document().isModified());
        fixture.documents().removeTab(&fixture.puzzle());
        QVERIFY(fixture.documents().openFile(fixture.path("旋转.json")));
        QCOMPARE(fixture.start(), start);
        QCOMPARE(fixture.counter(), "Moves: 3");
    }
};

SOKOSCOPE_TEST(PuzzlePlayTest)
#include "puzzle_play_test.moc"
