#include "common/side_by_side.h"
#include "debugger/debug_window.h"
#include "document/kept_plans.h"
#include "features/comparison/compared_board.h"
#include "features/story/storyboard.h"

#include <QDialog>
#include <QLabel>

using namespace sokoscope;
using namespace sokoscope::test;

class StoryPanelTest : public QObject {
    Q_OBJECT

    static QStringList cardsOf(DebugWindow& window) {
        const auto* cards = window.panel<Storyboard>("story");
        QStringList titles;
        for (int row = 0; row < cards->model()->rowCount(); ++row)
            titles << textAt(cards, row, 0);
        return titles;
    }

    static QString shownName(DebugWindow& window) { return window.session().view().playedPath()->name(); }

    /// The top box first, beside the what-if with the other.
    static void compareOrders(DebugWindow& window) {
        window.openMap(lanesMap);
        QVERIFY(window.pastePath(lanesPlan + QString("ULLLL")));
        window.chooseInMenu("story", "whatIf", "whatIf.first.B");
        QTRY_VERIFY(window.tab().stage());
    }

private slots:

    void theBoardTheLegendAndTheTimelineFollowTheChapter() {
        DebugWindow window;
        window.openMap(vaultMap);
        QVERIFY(window.pastePath("rRRDrrULLLLL"));
        QCOMPARE(cardsOf(window),
                 QStringList({"Blast (3, 1) with bomb a", "Deliver box A to exit P", "Return"}));
        QCOMPARE(window.session().playhead().timeline().spans[1].name, "Deliver box A to exit P");
        auto* cards = window.panel<Storyboard>("story");
        clickItem(cards, 0);
        QCOMPARE(window.position(), 0);
        QVERIFY(window.legend().contains("Blast zone"));
        window.canvas().setFocus();
        window.press(Qt::Key_Right);
        QTRY_COMPARE(cards->currentIndex().row(), 1);
        QVERIFY(window.legend().contains("Deliver box A to exit P") && !window.legend().contains("Return"));
        QVERIFY(!window.legend().contains("Blast zone"));
    }

    void onlyTheChapterIsDrawnUnlessAllIsAskedFor() {
        DebugWindow window;
        window.openMap(lanesMap);
        const auto drawnAtLowerLane = [&] {
            const QImage picture = window.canvas().viewport()->grab().toImage();
            return picture.pixel(window.canvas().mapFromScene(cellCentre({4, 4})));
        };
        QVERIFY(window.pastePath("Urrrr"));
        window.session().playhead().seek(0);
        const QRgb bare = drawnAtLowerLane();
        QVERIFY(window.pastePath(lanesPlan));
        window.session().playhead().seek(0);
        QCOMPARE(drawnAtLowerLane(), bare);
        QVERIFY(window.trigger("overlay.wholePath"));
        QVERIFY(drawnAtLowerLane() != bare);
    }

    void draggingADeliveryForcesTheOrder() {
        DebugWindow window;
        window.openMap(lanesMap);
        QVERIFY(window.pastePath(lanesPlan));
        auto* cards = window.panel<Storyboard>("story");
        QTest::qWait(0);
        const QPoint to = cards->visualRect(cards->model()->index(0, 0)).topLeft() + QPoint(8, 20);
        QTest::mousePress(cards->viewport(), Qt::LeftButton, {},
                          cards->visualRect(cards->model()->index(1, 0)).center());
        QTest::mouseMove(cards->viewport(), to);
        QTest::mouseRelease(cards->viewport(), Qt::LeftButton, {}, to);
        QTRY_COMPARE(shownName(window), "With box B first");
        QVERIFY(cardsOf(window).first().startsWith("Deliver box B"));
        QVERIFY(window.tab().stage());
        QVERIFY(!window.session().document().isModified());

        QVERIFY(window.answerBanner("Back"));
        QCOMPARE(window.frames().path(), lanesPlan);
        QVERIFY(!window.tab().stage());
        clickItem(cards, 0);
        QTest::keyClick(cards, Qt::Key_Right, Qt::ControlModifier);
        QTRY_COMPARE(shownName(window), "With order B A");
    }

    void anotherLabellingIsTriedWithoutAnEdit() {
        DebugWindow window;
        window.openMap(lanesMap, "12", "12");
        QVERIFY(window.solve());
        window.chooseInMenu("story", "whatIf", "whatIf.send.AQ");
        QTRY_COMPARE(shownName(window), "With box labels 2,1");
        QCOMPARE(window.frames().outcome().pairing[0], 1);
        QVERIFY(window.session().view().playedPath()->recognition());
        QCOMPARE(window.session().document().undoStack().count(), 0);
    }

    void aTriedPlanIsSavedOnlyIfKept() {
        DebugWindow window;
        compareOrders(window);
        QVERIFY(window.session().document().map().plans.isEmpty());
        window.press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(window.session().document().map().plans.value(0).name, "With box B first");
        QCOMPARE(window.session().part<KeptPlans>().plans().size(), 2);
        window.press(Qt::Key_F2);
        window.press(Qt::Key_NumberSign);
        QCOMPARE(window.session().part<KeptPlans>().plans().size(), 1);
    }

    void plansAreAlignedByChapter() {
        DebugWindow window;
        compareOrders(window);
        auto* table = window.panel<TextTable>("differences");
        constexpr int firstChapter = 5;
        QCOMPARE(textAt(table, firstChapter, 0), "Deliver A");
        QCOMPARE(textAt(table, firstChapter, 1), "1 turn · 3.0 s");
        QVERIFY(textAt(table, firstChapter, 2).startsWith("↓ later\n+"));
        QVERIFY(textAt(table, firstChapter + 1, 2).startsWith("−"));
        clickItem(table, firstChapter + 1);
        const Comparison& comparison = window.session().part<Comparison>();
        QCOMPARE(comparison.positionOf(0), 5);
        QCOMPARE(comparison.positionOf(1), 0);
    }

    void aClickOnABoardSelectsItsPlanEverywhere() {
        DebugWindow window;
        compareOrders(window);
        QCOMPARE(shownName(window), "With box B first");
        QTest::mouseClick(static_cast<SideBySide*>(window.tab().stage())->board(0), Qt::LeftButton);
        QTRY_COMPARE(shownName(window), "Pasted path");
        QVERIFY(window.tab().stage());
        QVERIFY(window.panel<QLabel>("steps", "subject")->text().contains("Pasted path"));
        window.tab().setFocus();
        window.press(Qt::Key_2);
        QVERIFY(window.panel<QLabel>("diagnosis", "subject")->text().contains("With box B first"));
        QVERIFY(window.trigger("exportPath"));
        QCOMPARE(window.window().findChild<QDialog*>()->windowTitle(), "Export “With box B first”");
    }
};

SOKOSCOPE_TEST(StoryPanelTest)
#include "story_panel_test.moc"
