#include "debugger/debug_window.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QLabel>

using namespace sokoscope;
using namespace sokoscope::test;

class RecognitionPanelTest : public QObject {
    Q_OBJECT

    static QString summary(DebugWindow& window) {
        return window.panel<QLabel>("recognition", "recovery")->text();
    }

private slots:

    void labelsAreUnknownUntilRead() {
        DebugWindow window;
        window.openMap(ledgeMap, "01", "10");
        auto* table = window.panel<TextTable>("recognition");
        const QAbstractItemModelTester tester(&table->contents());
        QVERIFY(window.solve());
        const std::vector<Stop> stops = window.frames().stops();
        QCOMPARE(table->model()->rowCount(), 4);
        QCOMPARE(textAt(table, 2, 0), "3");
        QCOMPARE(textAt(table, 2, 4), "?");
        QCOMPARE(textAt(table, 3, 0), "skip");
        QVERIFY(window.legend().contains("A label is read") &&
                window.legend().contains("Skipped: its label follows"));
        QVERIFY(summary(window).contains("must be"));

        clickItem(table, 2);
        QCOMPARE(window.position(), stops[2].step);
        QCOMPARE(window.session().view().selection().number, stops[2].number);
        QCOMPARE(textAt(table, 2, 4).toStdString(),
                 window.frames().start().targets(stops[2].kind)[stops[2].number].label.text());
    }

    void whatTheRouteChangedIsShown() {
        DebugWindow window;
        window.openMap(vaultMap, "4", "4");
        QVERIFY(window.solve());
        QVERIFY(summary(window).contains("The route spends bomb a at (3, 1)."));
        QVERIFY(window.legend().contains("Blast (3, 1) with bomb a"));
    }

    void unreachableTargetsAreFlagged() {
        DebugWindow window;
        window.openMap("#######/#@-#$.#/#--#--#/#######", "4", "4");
        QVERIFY(window.solve());
        QCOMPARE(textAt(window.panel<TextTable>("recognition"), 0, 0), "unreachable");
        QVERIFY(window.legend().contains("Cannot be read"));
    }

    void anUnreadLabelIsRecoveredAndTwoAreNot() {
        DebugWindow window;
        window.openMap(lanesMap, "07", "70");
        auto* table = window.panel<TextTable>("recognition");
        clickItem(table, 1);
        window.clickButton("recognition", "button.markUnread");
        QVERIFY(summary(window).startsWith("Box B must be “7”"));
        QVERIFY(window.legend().contains("Recovered label"));

        clickItem(table, 0);
        window.clickButton("recognition", "button.markUnread");
        QVERIFY(summary(window).contains("Read these again"));
        QVERIFY(window.legend().contains("Must be scanned again"));
        QVERIFY(!window.session().document().isModified());

        window.clickButton("recognition", "button.clearMarks");
        QVERIFY(summary(window).startsWith("Every label is read"));
    }

    void anEditThatTypesNothingMarksNothing() {
        DebugWindow window;
        window.openMap(ledgeMap, "01", "10");
        QVERIFY(window.solve());
        clickItem(window.panel<TextTable>("recognition"), 2);
        window.session().playhead().seek(0);
        window.clickButton("recognition", "button.markMisread");
        window.press(Qt::Key_Return);
        QCoreApplication::processEvents();
        QVERIFY(!window.action("clearMarks")->isEnabled());
    }

    void aMisreadLabelIsCaughtUnlessASkipHidesIt() {
        DebugWindow window;
        window.openMap(lanesMap, "07", "70");
        auto* table = window.panel<TextTable>("recognition");
        clickItem(table, 0);
        window.clickButton("recognition", "button.markMisread");
        window.type("7");
        window.press(Qt::Key_Return);
        QTRY_VERIFY(summary(window).contains("cannot balance"));

        clickItem(table, 1);
        window.clickButton("recognition", "button.markUnread");
        QVERIFY(summary(window).contains("the car would not notice"));
    }
};

SOKOSCOPE_TEST(RecognitionPanelTest)

#include "recognition_test.moc"
