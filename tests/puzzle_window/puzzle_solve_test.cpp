#include "features/puzzles/depth_chart.h"
#include "features/puzzles/race_stage.h"
#include "puzzle_fixture.h"
#include "support/test_registry.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QSpinBox>

using namespace sokoscope;
using namespace sokoscope::puzzles;
using namespace sokoscope::test;

namespace {

QString raceCell(const TextTable& table, int row, int column) {
    return table.model()->index(row, column).data().toString();
}

/// A uniform scramble, which no blind search can finish.
void startBlindSearch(PuzzleFixture& fixture, const QString& algorithm) {
    fixture.enter("positionText", positionText(scrambledFifteen(FifteenGoal::BlankLast, 1)));
    fixture.child<QComboBox>("puzzleAlgorithm").setCurrentText(algorithm);
    fixture.press(Qt::Key_F5);
}

} // namespace

// None of these needs the 15-puzzle's pattern databases, which take seconds to build.
class PuzzleSolveTest : public QObject {
    Q_OBJECT

private slots:

    void solveGoesOnFromTheUsersMovesAndReplays() {
        PuzzleFixture fixture("newRotation");
        fixture.enter("positionText", "111111112222222233333333");
        fixture.type("d");
        fixture.press(Qt::Key_F5);
        QVERIFY(fixture.waitForSearch());
        QCOMPARE(fixture.puzzle().pathText(), "DDHH");
        fixture.press(Qt::Key_Right);
        QCOMPARE(fixture.counter(), "Moves: 2");
        fixture.press(Qt::Key_Space);
        QTRY_COMPARE(fixture.counter(), "Moves: 4 — solved");
        fixture.press(Qt::Key_Left);
        fixture.dragOver({rotationButtonRect(0)});
        QVERIFY(fixture.puzzle().document().moves() == (MoveList{"D", "D", "H", "A"}));
    }

    void followingHintsSolvesALevelInTheFewestMoves() {
        PuzzleFixture fixture("newKlotski");
        fixture.clickRow(fixture.child<TextTable>("klotskiLevels"), 1);
        fixture.puzzle().setFocus();
        for (int move = 0; move < 6; ++move) {
            fixture.press(Qt::Key_H, Qt::ControlModifier);
            QVERIFY(fixture.waitForSearch());
            const std::string hint = fixture.puzzle().session().hint();
            QVERIFY(hint.size() >= 2);
            fixture.type(QChar(hint[0]));
            for (const char step : hint.substr(1))
                fixture.press(static_cast<Qt::Key>(Qt::Key_Left + std::string_view("LURD").find(step)));
        }
        QCOMPARE(fixture.counter(), "Moves: 6 — solved");
    }

    void aRaceComparesTheTickedAlgorithms() {
        PuzzleFixture fixture("newKlotski");
        TextTable& table = *fixture.panel<TextTable>("race");
        const QAbstractItemModelTester tester(&table.contents());
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(1, 0)).topLeft() + QPoint(10, 10));
        fixture.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(fixture.waitForSearch());
        QCOMPARE(raceCell(table, 0, 1), "81");
        QCOMPARE(raceCell(table, 1, 1), "");
        QCOMPARE(raceCell(table, 2, 1), "81");
        QVERIFY(raceCell(table, 3, 1).remove(',').toInt() > 81);
        const auto& stage = fixture.child<RaceStage>({});
        QVERIFY(stage.isVisible());
        QCOMPARE(stage.count(), 3);
        QCOMPARE(fixture.puzzle().playhead().nextStop(JumpBy::Event, PlayDirection::Forward).value_or(0), 81);
        QVERIFY(fixture.panel<DepthChart>("depths")->textAt({0, 0}).startsWith("Depth 1\nBFS: 8\n"));

        fixture.clickRow(table, 2);
        QVERIFY(!stage.isVisible());
        QCOMPARE(fixture.puzzle().playhead().length(), 81);
        TextTable& plans = *fixture.panel<TextTable>("trace", "tracePlans");
        QTRY_COMPARE(raceCell(plans, 0, 1), "Moves: 81");

        fixture.clickRow(fixture.child<TextTable>("klotskiLevels"), 1);
        QCOMPARE(raceCell(table, 0, 1), "");
    }

    void theMemoryCapEndsInGivingUp() {
        PuzzleFixture fixture("newFifteen");
        fixture.panel<QSpinBox>("race", "raceMemory")->setValue(2);
        startBlindSearch(fixture, "BFS");
        QVERIFY(fixture.waitForSearch());
        QCOMPARE(fixture.banner(), "Gave up: the search needs more than its 2 MiB of memory.");
    }

    void aSearchShowsItsDepthAndEscapeStopsIt() {
        PuzzleFixture fixture("newFifteen");
        const TextTable& table = *fixture.panel<TextTable>("race");
        startBlindSearch(fixture, "IDDFS");
        QTRY_VERIFY(raceCell(table, 4, 1).contains(QRegularExpression("Depth [1-9]")));
        fixture.press(Qt::Key_Escape);
        QVERIFY(fixture.waitForSearch());
        QCOMPARE(fixture.puzzle().session().race().racers().at(0).run.solution.ending, Ending::Cancelled);
    }

    void aMoveDropsTheSearchThatItOvertook() {
        PuzzleFixture fixture("newFifteen");
        startBlindSearch(fixture, "IDDFS");
        PuzzleSession& session = fixture.puzzle().session();
        QVERIFY(session.play({"U"}) || session.play({"D"}));
        QVERIFY(!fixture.puzzle().solveJob().isRunning());
    }

    void aSampleOfTheSearchNeverReplacesThePuzzle() {
        PuzzleFixture fixture("newRotation");
        fixture.enter("positionText", "111111112222222233333333");
        fixture.type("ddhh");
        const QByteArray saved = fixture.puzzle().document().contents();
        emit fixture.puzzle().findChild<TraceModel*>()->sampleChosen(
            {.state = Position(scrambledRotation(1))});
        fixture.dragOver({rotationButtonRect(0)});
        QCOMPARE(fixture.puzzle().document().contents(), saved);
        fixture.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(!fixture.puzzle().solveJob().isRunning());
        QCOMPARE(fixture.counter(), "Moves: 4 — solved");
    }

    void aNewPositionDropsTheSearchOfTheOld() {
        PuzzleFixture fixture("newFifteen");
        startBlindSearch(fixture, "IDDFS");
        QVERIFY(fixture.trigger("puzzleScramble"));
        QVERIFY(!fixture.puzzle().solveJob().isRunning());
        QVERIFY(fixture.puzzle().session().race().racers().empty());
    }
};

SOKOSCOPE_TEST(PuzzleSolveTest)
#include "puzzle_solve_test.moc"
