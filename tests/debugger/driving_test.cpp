#include "debugger/debug_window.h"

#include <QLabel>

using namespace sokoscope;
using namespace sokoscope::test;

class DrivingTest : public QObject {
    Q_OBJECT

    static QString message(DebugWindow& window) {
        return window.tab().findChild<QLabel*>("driveMessage")->text();
    }

private slots:

    void theArrowsDriveAndPush() {
        DebugWindow window;
        window.openMap(roomMap);
        window.press(Qt::Key_F4);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Left})
            window.press(key);
        QCOMPARE(window.frames().path(), "rrLL");
        QCOMPARE(message(window), "The path solves the map: 1 turn, 4 steps.");
        window.press(Qt::Key_Left);
        QCOMPARE(window.frames().path(), "rrLL");
        QVERIFY(message(window).contains("drives into the wall at (0, 2)"));
        QVERIFY(!window.session().document().isModified());
    }

    void aBranchIsUndoneBackToThePlan() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.solve());
        window.session().playhead().seek(1);
        window.press(Qt::Key_F4);
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Right);
        QCOMPARE(window.frames().path(), "rUR");
        window.press(Qt::Key_Backspace);
        QCOMPARE(window.frames().path(), "rU");
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.frames().path(), "rrLL");
        QCOMPARE(window.position(), 1);
    }

    void theLosingMoveIsWarnedOf() {
        DebugWindow window;
        window.openMap(roomMap);
        window.press(Qt::Key_F4);
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Right);
        QVERIFY(window.settles());
        QVERIFY(!message(window).contains("loses"));
        window.press(Qt::Key_Down);
        QTRY_VERIFY(message(window).startsWith("Step 3 loses the map."));
        window.press(Qt::Key_Backspace);
        QVERIFY(window.settles());
        QVERIFY(!message(window).contains("loses"));
    }

    void aHintLastsUntilTheNextMove() {
        DebugWindow window;
        window.openMap(roomMap);
        window.press(Qt::Key_F4);
        window.press(Qt::Key_Up);
        window.press(Qt::Key_H);
        QTRY_VERIFY(message(window).startsWith("Hint: Drr."));
        QVERIFY(window.legend().contains("Hint"));
        window.press(Qt::Key_Down);
        QVERIFY(!window.legend().contains("Hint"));
    }
};

SOKOSCOPE_TEST(DrivingTest)

#include "driving_test.moc"
