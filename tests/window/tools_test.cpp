#include "features/editor/editor.h"
#include "formats/maps/map_values.h"
#include "support/test_registry.h"
#include "text/messages.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QTest>
#include <QWheelEvent>

using namespace sokoscope;
using namespace sokoscope::test;

class ToolsTest : public QObject {
    Q_OBJECT

    static constexpr auto room = "#######/#@----#/#-----#/#-----#/#######";

private slots:

    void eachGestureIsOneUndoStep() {
        struct Case {
            Qt::Key tool;
            std::vector<Cell> cells;
            std::string rows;
        };

        WindowFixture app;
        app.openMap(room);
        for (const Case& each : std::vector<Case>{
                 {Qt::Key_B, {{2, 1}, {4, 1}, {4, 3}}, "#######/#@###-#/#---#-#/#---#-#/#######"},
                 {Qt::Key_L, {{1, 2}, {3, 3}, {5, 2}}, "#######/#@----#/#######/#-----#/#######"},
                 {Qt::Key_R, {{3, 1}, {5, 3}}, "#######/#@-####/#--#-##/#--####/#######"},
                 {Qt::Key_F, {{3, 2}}, "#######/#@#####/#######/#######/#######"},
                 {Qt::Key_E, {{2, 1}, {0, 1}}, "#######/#-----#/#-----#/#-----#/#######"}}) {
            app.press(each.tool);
            app.drag(each.cells);
            QCOMPARE(app.rows(), each.rows);
            app.press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(app.rows(), room);
            QVERIFY(!app.tab().document().isModified());
            app.press(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE(app.rows(), each.rows);
            app.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void paintsEveryPieceAndTheRightButtonErases() {
        WindowFixture app;
        app.openMap(room);
        int x = 2;
        for (const Qt::Key piece : {Qt::Key_X, Qt::Key_G, Qt::Key_M, Qt::Key_W}) {
            app.press(piece);
            app.click({x++, 2});
        }
        app.press(Qt::Key_C);
        app.click({3, 2});
        QCOMPARE(app.rows(), "#######/#-----#/#-$+*##/#-----#/#######");
        app.drag({{4, 2}, {6, 2}}, Qt::RightButton);
        QCOMPARE(app.rows(), "#######/#-----#/#-$+--#/#-----#/#######");
    }

    void aLineIsOnlyAPreviewUntilReleased() {
        WindowFixture app;
        app.openMap(room);
        app.press(Qt::Key_L);
        QWidget* viewport = app.canvas().viewport();
        const auto colour = [&] {
            return viewport->grab().toImage().pixelColor(app.canvas().pointOf({3, 2}));
        };
        const QColor floor = colour();
        QTest::mousePress(viewport, Qt::LeftButton, {}, app.canvas().pointOf({1, 2}));
        app.hover({5, 2});
        QVERIFY(colour() != floor);
        QCOMPARE(app.rows(), room);
        app.press(Qt::Key_Escape);
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, app.canvas().pointOf({5, 2}));
        QCOMPARE(colour(), floor);
        QCOMPARE(app.rows(), room);
    }

    void dragsPiecesWithTheirLabelsButNotIntoWalls() {
        WindowFixture app;
        app.openMap("#######/#@$--.#/#--#--#/#######", "4", "4");
        app.drag({{2, 1}, {3, 2}});
        QCOMPARE(app.tab().document().undoStack().count(), 0);
        app.drag({{2, 1}, {4, 2}});
        QCOMPARE(app.rows(), "#######/#@---.#/#--#$-#/#######");
        QCOMPARE(labelList(app.tab().document().grid(), TargetKind::Box), "4");
    }

    void draggingABoxOntoAnExitPairsThem() {
        WindowFixture app;
        const Grid& grid = app.openMap("#######/#@$--.#/#-$--.#/#######").document().grid();
        app.drag({{2, 1}, {5, 2}});
        app.drag({{2, 2}, {5, 1}});
        QCOMPARE(labelList(grid, TargetKind::Box), "1,2");
        QCOMPARE(labelList(grid, TargetKind::Exit), "2,1");
        app.drag({{2, 1}, {5, 1}});
        QCOMPARE(labelList(grid, TargetKind::Exit), "1,2");
        app.press(Qt::Key_L, Qt::ControlModifier);
        QCOMPARE(labelList(grid, TargetKind::Exit), "2,1");
        QVERIFY(app.trigger("clearLabels"));
        QVERIFY(!app.tab().document().board()->hasLabels());
    }

    void typesAWordAsALabelInPlace() {
        WindowFixture app;
        const Grid& grid = app.openMap("#####/#@$.#/#####").document().grid();
        app.press(Qt::Key_T);
        app.click({2, 1});
        app.type("blue");
        app.press(Qt::Key_Return);
        QCOMPARE(textOf(grid.label({2, 1})), "blue");
        app.click({2, 1});
        app.type("red");
        app.press(Qt::Key_Escape);
        QCOMPARE(textOf(grid.label({2, 1})), "blue");
        QVERIFY(app.canvas().hasFocus());
    }

    void movesASelection() {
        WindowFixture app;
        app.openMap("#######/#@-*#-#/#-----#/#-----#/#######");
        app.drag({{2, 1}, {4, 1}});
        app.drag({{3, 1}, {6, 3}});
        QCOMPARE(app.rows(), "#######/#@----#/#-----#/#---*##/#######");
        QCOMPARE(app.editor().marquee(), QRect(3, 3, 3, 1));
    }

    void theReturnCellFollowsAFlip() {
        WindowFixture app;
        const MapDocument& document = app.openMap(room).document();
        app.press(Qt::Key_H);
        app.click({5, 3});
        QCOMPARE(document.returnRule().home, Cell(5, 3));
        QVERIFY(app.trigger("flipAcross"));
        QCOMPARE(document.returnRule().home, Cell(1, 3));
        app.click({5, 1});
        QCOMPARE(document.map().returnSetting.target, ReturnSetting::Target::Start);
    }

    void zoomsAtThePointerPansAndFits() {
        WindowFixture app;
        app.openMap(room);
        MapCanvas& canvas = app.canvas();
        const QPoint point = canvas.pointOf({5, 3});
        const double fitted = canvas.cellPixels();
        QWheelEvent wheel(point, canvas.mapToGlobal(point), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QVERIFY(canvas.cellPixels() > 1.4 * fitted);
        QVERIFY((canvas.pointOf({5, 3}) - point).manhattanLength() <= 3);
        app.drag({{5, 3}, {4, 3}}, Qt::MiddleButton);
        QVERIFY(canvas.pointOf({5, 3}).x() < point.x() - fitted);
        app.press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(canvas.pointOf({5, 3}), point);
    }

    void theClickThatActivatesTheWindowDoesNotPaint() {
        WindowFixture app;
        app.openMap(room);
        app.press(Qt::Key_B);
        QWidget other;
        other.show();
        other.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        app.click({3, 2});
        QCOMPARE(app.rows(), room);
    }

    void aThinRectangleIsDrawnToo() {
        WindowFixture app;
        app.openMap("#######/#@----#/#-----#/#-----#/#######");
        QVERIFY(app.trigger("tool.rectangle"));
        app.click({5, 1});
        app.drag({{1, 3}, {4, 3}});
        QCOMPARE(app.rows(), "#######/#@---##/#-----#/#####-#/#######");
    }

    void anErasedWallIsNotPreviewedBackAtOnce() {
        WindowFixture app;
        app.openMap("#####/#@#-#/#####");
        QVERIFY(app.trigger("piece.wall"));
        app.hover({2, 1});
        app.click({2, 1}, Qt::RightButton);
        QVERIFY(!app.editor().previewStroke());
        app.hover({3, 1});
        app.hover({2, 1});
        QVERIFY(app.editor().previewStroke());
    }
};

SOKOSCOPE_TEST(ToolsTest)
#include "tools_test.moc"
