#include "debugger/debug_window.h"
#include "features/comparison/comparison_stage.h"
#include "features/pairings/pairing_ranker.h"
#include "support/boards.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace sokoscope;
using namespace sokoscope::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    static void keep(DebugWindow& window, const QStringList& paths) {
        window.openMap(roomMap);
        for (const QString& path : paths) {
            QVERIFY(window.pastePath(path));
            window.press(Qt::Key_K, Qt::ControlModifier);
        }
    }

    static void tick(DebugWindow& window, int row) {
        auto* table = window.panel<TextTable>("plans");
        const QRect cell = table->visualRect(table->model()->index(row, 0));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
    }

    static Comparison& comparison(DebugWindow& window) { return window.session().part<Comparison>(); }

private slots:

    void twoPlansShareAPlayhead() {
        DebugWindow window;
        keep(window, {"rrLL", "rUDrLL"});
        const QAbstractItemModelTester tester(&window.panel<TextTable>("differences")->contents());
        tick(window, 0);
        QVERIFY(!comparison(window).isShown());
        tick(window, 1);
        auto* stage = window.tab().findChild<ComparisonStage*>();
        QVERIFY(stage && stage->isVisible());
        QCOMPARE(stage->count(), 2);
        QCOMPARE(comparison(window).divergence(), 2);
        QCOMPARE(window.position(), 1);

        QTest::mouseClick(stage->board(1), Qt::LeftButton);
        QCOMPARE(window.session().view().selection().kind, Selection::Kind::Box);
        window.press(Qt::Key_Right);
        QCOMPARE(window.position(), 2);
        window.session().playhead().seek(3);
        QCOMPARE(comparison(window).positionOf(0), 3);

        // Step 2 of the second takes until 1.8 s, when the first is 1 s into its 2.4 s reversal.
        window.clickButton("differences", "button.compareByTime");
        window.session().playhead().seek(2);
        QCOMPARE(comparison(window).positionOf(1), 2);
        QCOMPARE(comparison(window).positionOf(0), 2 + 1 / 2.4);

        window.clickButton("differences", "button.compareOverlaid");
        QCOMPARE(stage->count(), 1);
        window.clickButton("differences", "button.compare");
        QVERIFY(window.canvas().isVisible());
    }

    void theTableMarksTheBestOfThoseThatWork() {
        DebugWindow window;
        keep(window, {"rrLL", "rUDrLL", "rx"});
        window.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        const auto* table = window.panel<TextTable>("differences");
        QCOMPARE(textAt(table, 1, 3), "Fails at 2");
        QCOMPARE(textAt(table, 2, 0), "Turns");
        QCOMPARE(textAt(table, 2, 2), "4");
        QCOMPARE(toneAt(table, 2, 1), TextTone::Good);
        QCOMPARE(toneAt(table, 2, 3), TextTone::Plain);
    }

    void enterTicksAPlan() {
        DebugWindow window;
        keep(window, {"rrLL", "rUDrLL"});
        auto* table = window.panel<TextTable>("plans");
        clickItem(table, 0, 1);
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Return})
            window.press(key);
        QVERIFY(comparison(window).isShown());
        QVERIFY(table->hasFocus());
    }

    void typingEndsAComparisonAndKeepsTheKeyboard() {
        DebugWindow window;
        keep(window, {"rrLL", "rUDrLL"});
        window.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        auto* editor = window.panel<QPlainTextEdit>("diagnosis");
        editor->setFocus();
        editor->selectAll();
        QVERIFY(comparison(window).isShown());
        window.type("URdd");
        QCOMPARE(window.frames().path(), "URdd");
    }

    void plansAndPinsMayChangeInOneEdit() {
        DebugWindow window;
        keep(window, {"rrLL"});
        tick(window, 0);
        window.session().part<PairingRanker>().pin(0, 0);
        MapFile map = window.session().document().map();
        map.grid = gridOf("#######/#@-$-.#/#######");
        map.plans.prepend({"First", "RrrLLL"});
        window.session().document().edit("Reload", map);
        QCOMPARE(comparison(window).placeOf(1), 0);
        QCOMPARE(comparison(window).playedPaths().at(0).frames().path(), "rrLL");
    }

    void aFifthTickReplacesTheFirst() {
        DebugWindow window;
        keep(window, {"r", "rr", "rrL", "rrLL", "rrU"});
        for (int row = 0; row < 5; ++row)
            tick(window, row);
        QCOMPARE(window.tab().findChild<ComparisonStage*>()->count(), 4);
        QVERIFY(!comparison(window).placeOf(0));
        QCOMPARE(comparison(window).placeOf(4), 3);
    }

    void plansAreNamedRemovedAndSavedWithTheMap() {
        DebugWindow window;
        keep(window, {"rrLL", "rUDrLL"});
        auto* table = window.panel<TextTable>("plans");
        QCOMPARE(textAt(table, 1, 0), "Pasted path (2)");
        clickItem(table, 1, 1);
        QCOMPARE(window.frames().path(), "rUDrLL");
        window.clickButton("plans", "button.renamePlan");
        window.type("<b>Ours");
        window.press(Qt::Key_Return);
        QTRY_COMPARE(textAt(table, 1, 0), "<b>Ours");
        clickItem(table, 0, 1);
        window.clickButton("plans", "button.removePlan");

        QVERIFY(window.documents().openBytes(window.session().document().contents(), "copy"));
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(textAt(table, 0, 0), "<b>Ours");
        QCOMPARE(textAt(table, 0, 1), "Solves");
    }

    void aHalfTypedNameNeverReachesAnotherTab() {
        DebugWindow window;
        keep(window, {"rr"});
        MapTab& other = window.tab();
        keep(window, {"rr"});
        auto* table = window.panel<TextTable>("plans");
        table->showRow(0);
        // With the keyboard in another window, such as a floating panel, no loss of focus closes the editor.
        QWidget elsewhere;
        elsewhere.show();
        elsewhere.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&elsewhere));
        QVERIFY(window.trigger("renamePlan"));
        table->findChild<QLineEdit*>()->setText("Ours");
        window.documents().setCurrentTab(&other);
        QCoreApplication::processEvents();
        QCOMPARE(other.session().document().map().plans.at(0).name, "Pasted path");
    }

    void withNoPlansTheTableMakesWayForAHint() {
        DebugWindow window;
        keep(window, {});
        QVERIFY(!window.panel<TextTable>("plans")->isVisible());
        keep(window, {"rr"});
        QVERIFY(window.panel<TextTable>("plans")->isVisible());
    }

    void aPlanThatReadsNoLabelsWinsNothing() {
        DebugWindow window;
        window.openMap(ledgeMap, "01", "10");
        QVERIFY(window.solve());
        window.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(window.pastePath(QString::fromStdString(window.frames().path())));
        window.press(Qt::Key_K, Qt::ControlModifier);
        window.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        const auto* table = window.panel<TextTable>("differences");
        QCOMPARE(textAt(table, 1, 2), "Solves, but reads no labels");
        QCOMPARE(textAt(table, 4, 0), "Seconds");
        QCOMPARE(toneAt(table, 4, 2), TextTone::Plain);
    }

    void aKeptPlanKeepsItsRoute() {
        DebugWindow window;
        window.openMap(ledgeMap, "01", "10");
        QVERIFY(window.solve());
        const PlayedPath solved = *window.session().view().playedPath();
        window.press(Qt::Key_K, Qt::ControlModifier);
        const Frames& kept = window.session().part<KeptPlans>().playedPaths().at(0).frames();
        QCOMPARE(kept.recognitionEnd(), solved.frames().recognitionEnd());
        QVERIFY(kept.outcome().cost == solved.frames().outcome().cost);
    }

    void anotherObjectiveGivesACandidate() {
        DebugWindow window;
        window.openMap(lanesMap);
        QVERIFY(window.trigger("keepBest.steps"));
        QTRY_COMPARE(textAt(window.panel<TextTable>("plans"), 0, 1), "Solves");
    }

    void anEditShowsWhichPlansItBroke() {
        DebugWindow window;
        keep(window, {"rrLL", "UDrrLL"});
        tick(window, 0);
        tick(window, 1);
        window.press(Qt::Key_F2);
        window.type("#");
        const auto* table = window.panel<TextTable>("plans");
        QCOMPARE(textAt(table, 0, 1), "Solves");
        QCOMPARE(textAt(table, 1, 1), "Fails at 1");
        QCOMPARE(window.tab().findChild<QLabel*>("brokenPlans")->text(), "Failing plans: 1 of 2");
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textAt(table, 1, 1), "Solves");
    }
};

SOKOSCOPE_TEST(ComparisonTest)

#include "comparison_test.moc"
