#include "canvas/board_painter.h"
#include "canvas/path_shape.h"
#include "features/replay/timeline_bar.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QComboBox>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class TransportTest : public QObject {
    Q_OBJECT

    /// Step 2 blasts, steps 3 and 5 turn, step 5 pushes and step 6 delivers.
    static Playhead& showPath(WindowFixture& app, const char* path = "RrDDrrLLUULL") {
        const char* rows = "########/#@-*#--#/#------#/#---$-.#/########";
        app.openMap(rows).session().view().showPath(
            {PathSource::Pasted, "test", boardOf(rows), path, {Cell(1, 1)}});
        return app.session().playhead();
    }

private slots:

    void stepsAndJumpsByKey() {
        WindowFixture app;
        const Playhead& playhead = showPath(app);
        const auto after = [&](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            app.press(key, modifiers);
            return playhead.position();
        };
        QCOMPARE(after(Qt::Key_Right), 1);
        QCOMPARE(after(Qt::Key_Right, Qt::ControlModifier), 3);
        QCOMPARE(after(Qt::Key_Down, Qt::ControlModifier), 5);
        QCOMPARE(after(Qt::Key_PageDown), 6);
        QCOMPARE(after(Qt::Key_PageUp), 2);
        QCOMPARE(after(Qt::Key_End), 12);
        QCOMPARE(after(Qt::Key_Left), 11);
        app.press(Qt::Key_F2);
        QCOMPARE(after(Qt::Key_Left), 11);
    }

    void playsBothWaysAtTheChosenSpeed() {
        WindowFixture app;
        Playhead& playhead = showPath(app);
        app.press(Qt::Key_BracketRight, Qt::ControlModifier);
        app.press(Qt::Key_Space);
        QVERIFY(playhead.isPlaying());
        QCOMPARE(playhead.speed(), 2.0);
        playhead.advance(100);
        QCOMPARE(playhead.position(), 12);
        QVERIFY(!playhead.isPlaying());
        app.press(Qt::Key_Space, Qt::ShiftModifier);
        QTRY_VERIFY(playhead.position() < 11);
        app.press(Qt::Key_Space);
        QVERIFY(!playhead.isPlaying());
    }

    void animatesBetweenSteps() {
        Playhead playhead;
        playhead.setTimeline({.length = 4});
        playhead.play();
        playhead.advance(1.5 / Playhead::normalStepsPerSecond);
        QCOMPARE(playhead.animatedPosition(), 1.5);
        QCOMPARE(playhead.position(), 2);
        playhead.pause();
        playhead.advance(1);
        QCOMPARE(playhead.animatedPosition(), 2.0);
    }

    void scrubsAndNamesPhasesAndMarks() {
        WindowFixture app;
        const Playhead& playhead = showPath(app);
        auto* bar = app.window().findChild<TimelineBar*>();
        QCoreApplication::processEvents();
        const auto wallColour = [&app] {
            return app.canvas().grab().toImage().pixelColor(app.canvas().pointOf({4, 1}) + QPoint(9, 0));
        };
        const QColor before = wallColour();
        QTest::mouseClick(bar, Qt::LeftButton, {}, QPoint(qRound(bar->xOf(8)), bar->height() - 10));
        QCOMPARE(playhead.position(), 8);
        QVERIFY(wallColour().lightness() > before.lightness());
        QCOMPARE(bar->textAt({bar->xOf(2), 5}), "Step 2\nBlast (4, 1) with bomb a\nBlast at (4, 1)");
        QCOMPARE(bar->textAt({bar->xOf(9), 30}), "Step 9\nReturn");
    }

    void marksAnIllegalStep() {
        WindowFixture app;
        const Playhead& playhead = showPath(app, "RURR");
        QCOMPARE(playhead.length(), 2);
        QVERIFY(std::ranges::any_of(playhead.marks(), [](const TimelineMark& mark) {
            return mark.kind == MarkKind::Failure && mark.step == 2;
        }));
    }

    void labelsAreUnknownUntilRead() {
        Recognition route;
        route.stops.push_back({TargetKind::Box, 0, 1, Direction::Right});
        route.stops.push_back({TargetKind::Exit, 0, 0, Direction::Up, true});
        const PlayedPath played(PathSource::Planner, {}, boardOf("######/#@-$.#/######", "5", "5"), "Rr", {},
                                route);
        for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
            QVERIFY(!played.knowsLabel(kind, 0, 0) && played.knowsLabel(kind, 0, 1));
    }

    void passesRunSideBySide() {
        const PathShape shape(Frames(boardOf("######/#@---#/######"), "RRRLLLRRR"));
        const QSet<double> lanes{shape.pointAt(1.5).y(), shape.pointAt(4.5).y(), shape.pointAt(7.5).y()};
        QCOMPARE(lanes.size(), 3);
        for (const double y : lanes)
            QVERIFY(cellRect({2, 1}).contains(QPointF(2.5 * cellSize, y)));
    }
};

SOKOSCOPE_TEST(TransportTest)
#include "transport_test.moc"
