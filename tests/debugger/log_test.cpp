#include "canvas/board_geometry.h"
#include "canvas/path_shape.h"
#include "debugger/debug_window.h"
#include "formats/text_file.h"
#include "support/depot.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace sokoscope;
using namespace sokoscope::test;

class LogTest : public QObject {
    Q_OBJECT

    static QString waypoints(const QList<QPoint>& points = depotWaypoints) {
        return linesOf("WP {i} row={y} col={x}", points);
    }

    [[nodiscard]] static bool openLog(DebugWindow& window, const QString& text) {
        if (saveFile(window.path("serial.log"), text.toUtf8()))
            return false;
        window.documents().openFile(window.path("serial.log"));
        QTest::qWait(0);
        return window.documents().currentMap() && window.settles() && window.session().view().playedPath();
    }

private slots:

    void aLogOpensAtItsLastRunOnTheMapBeforeIt() {
        DebugWindow window;
        QVERIFY(openLog(window, depotFrameWithoutWall() + waypoints(waypointsThroughWall) + "boot\n" +
                                    depotFrame() + waypoints()));
        QCOMPARE(window.frames().path(), depotPlan);
        QCOMPARE(window.session().document().grid().tile({5, 3}), Tile::Wall);
        QVERIFY(!window.session().document().isModified());
        QVERIFY(window.tab()
                    .findChildren<QWidget*>("banner.import")
                    .last()
                    ->accessibleName()
                    .contains("Map 2 of 2"));

        QTest::keyClick(window.panel<QComboBox>("log", "runs"), Qt::Key_Up);
        QCOMPARE(window.session().document().grid().tile({5, 3}), Tile::Floor);
        QVERIFY(window.frames().end().allDelivered());
        QVERIFY(window.frames().path().starts_with("UUUR"));
    }

    void aGarbledFrameIsPassedOver() {
        DebugWindow window;
        QVERIFY(
            openLog(window, QChar(0) + depotFrame() + depotFrame().replace("$--.", "---.") + waypoints()));
        QVERIFY(window.frames().end().allDelivered());
        QVERIFY(window.legend().contains("Differs in the log"));
    }

    void stepsAndLinesLeadToEachOther() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath("ready\n" + waypoints()));
        auto* lines = window.panel<QTableView>("log");
        QCOMPARE(textAt(lines, 3, 1), "3–8");
        clickItem(lines, 3, 2);
        QCOMPARE(window.position(), 8);
        window.canvas().setFocus();
        window.press(Qt::Key_Right);
        QCOMPARE(window.position(), 9);
        QCOMPARE(lines->currentIndex().row(), 4);
    }

    void aClickOnAnotherRunShowsIt() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath(waypoints(depotWaypoints.first(3)) + "boot\n" + waypoints()));
        clickItem(window.panel<QTableView>("log"), 1, 2);
        QCOMPARE(window.frames().path(), "UURRRRRR");
        QCOMPARE(window.position(), 2);
    }

    void aDroppedWallIsMarkedAndNamed() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath(depotFrame() + depotFrameWithoutWall() + waypoints(waypointsThroughWall)));
        QVERIFY(window.legend().contains("Differs in the log"));
        QVERIFY(window.findings().contains("works on frame 2, in line 16, which differs at (5, 3)"));
        QVERIFY(window.frames().illegalEvent());

        QTest::keyClick(window.panel<QComboBox>("log", "frames"), Qt::Key_End);
        QVERIFY(window.frames().end().allDelivered());
        QCOMPARE(window.session().document().grid().tile({5, 3}), Tile::Wall);
    }

    void aFileWithOnlyAPathGoesToTheMapInFront() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(openLog(window, waypoints()));
        QCOMPARE(window.documents().tabs().size(), 1);
        QCOMPARE(window.frames().path(), depotPlan);
    }

    void repairGoesOnFromATornWaypoint() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath(waypoints(depotWaypoints.first(4)) + "WP 4 row=3 co"));
        QVERIFY(window.findings().startsWith("Waypoint 5, in line 5, is broken"));
        QCOMPARE(toneAt(window.panel<QTableView>("log"), 4, 2), TextTone::Danger);
        window.clickButton("diagnosis", "button.repair");
        QTRY_VERIFY(!window.frames().outcome().fault);
        QVERIFY(window.frames().path().starts_with("UURRRRRRU"));
    }

    void aFailedPasteStandsApartFromOtherFindings() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.solve());
        (void)window.pastePath("hello there");
        QCOMPARE(window.panel<RemarkList>("diagnosis")->count(), 1);
        QVERIFY(window.findings().startsWith("No path was found"));

        window.session().view().clearPath();
        QVERIFY(window.solve());
        QVERIFY(!window.findings().contains("No path was found"));
        QVERIFY(window.panel<QLabel>("diagnosis", "error")->isVisible());
    }

    void theBoardFollowsTheChosenCoordinates() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath(linesOf("({x},{y})")));
        window.chooseInMenu("diagnosis", "readAs", "path.yUp");
        QVERIFY(window.frames().path().starts_with("UDD"));
        window.chooseInMenu("diagnosis", "readAs", "path.frame");
        QCOMPARE(window.frames().path(), depotPlan);
    }

    void aPatternIsTriedAsItIsTyped() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(!window.pastePath(linesOf("<{y}~{x}>")));
        window.chooseInMenu("diagnosis", "readAs", "path.pattern");
        QTest::keyClicks(window.panel<QLineEdit>("diagnosis"), R"((?<row>\d+)~(?<col>\d+))");
        QCOMPARE(window.frames().path(), depotPlan);
    }

    void aSlantedLegIsDrawnStraight() {
        DebugWindow window;
        window.openMap(depotMap);
        QVERIFY(window.pastePath("(1,6) (4,9) (8,7) (8,4)"));
        const PathShape shape(window.frames());
        QCOMPARE(shape.pointAt(2), cellCentre({2, 7}));
        QCOMPARE(shape.pointAt(9), cellCentre({6, 8}));
        QCOMPARE(shape.pointAt(13), cellCentre({8, 6}));
    }
};

SOKOSCOPE_TEST(LogTest)
#include "log_test.moc"
