#include "debugger/debug_window.h"
#include "formats/text_file.h"
#include "support/boards.h"
#include "tasks/mock_command.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTimer>

using namespace sokoscope;
using namespace sokoscope::test;

class MySolverTest : public QObject {
    Q_OBJECT

    static void setCommand(DebugWindow& window, const QString& mode) {
        window.panel<QLineEdit>("duel", "command")->setText(mockCommand(mode));
    }

    static QString banner(DebugWindow& window) { return window.tab().banners().textOf("mySolver"); }

    [[nodiscard]] static bool duelEnds(DebugWindow& window) {
        return QTest::qWaitFor([&] { return window.action("duel.run")->isEnabled(); }, 120'000);
    }

    /// On three small maps.
    [[nodiscard]] static bool duel(DebugWindow& window, const QString& mode) {
        QDir().mkpath(window.path("maps"));
        for (const char* name : {"a", "b", "c"})
            if (saveFile(window.path("maps/") + name,
                         QByteArray(lanesMap).replace('/', '\n') + "\nbox-labels: 1,2\nexit-labels: 1,2"))
                return false;
        setCommand(window, mode);
        window.answerFileDialog(window.path("maps"));
        QTest::keyClick(window.panel<QComboBox>("duel", "source"), Qt::Key_Down);
        return window.trigger("duel.run") && duelEnds(window);
    }

private slots:

    void oneKeyRunsItOnTheOpenMap() {
        DebugWindow window;
        window.openMap(roomMap);
        window.press(Qt::Key_F6);
        QVERIFY(window.panel<QLineEdit>("duel", "command")->hasFocus());
        setCommand(window, "echo thinking path: URdd");
        window.press(Qt::Key_F6);
        QTRY_VERIFY(banner(window).startsWith("Your solver: Step 4 pushes box A into the wall"));
        QCOMPARE(window.session().view().playedPath()->name(), "Your plan");
        QCOMPARE(textAt(window.panel<QTableView>("log"), 0, 2), "thinking");

        setCommand(window, "fail");
        window.press(Qt::Key_F6);
        QTRY_VERIFY(banner(window).contains("exited with status 3"));
        QCOMPARE(window.panel<QPlainTextEdit>("log", "errors")->toPlainText(),
                 "Traceback\nIndexError: out of range");
    }

    void aSolverIsNotJudgedOnLabelsThatItWasNotGiven() {
        DebugWindow window;
        window.openMap(lanesMap, "12", "21");
        setCommand(window, "echo " + QString(lanesPlan) + "ULLLL");
        window.press(Qt::Key_F6);
        QTRY_VERIFY(banner(window).contains("not given the labels"));
        QVERIFY(!window.frames().outcome().fault);
    }

    void itRunsAgainAfterEachEditWithoutLeavingEdit() {
        DebugWindow window;
        window.openMap(roomMap);
        setCommand(window, "right");
        QVERIFY(window.trigger("mySolver.follows"));
        QTRY_VERIFY(banner(window).contains("Every box is delivered"));
        window.session().document().editGrid("Edit", gridOf("#######/#-----#/#@$--.#/#-----#/#######"));
        QTRY_COMPARE(window.session().view().playedPath() ? window.frames().path() : "", "rrr");
        QCOMPARE(window.session().view().mode(), Mode::Edit);
        QTest::mouseClick(window.tab().findChildren<QCheckBox*>("mySolver.follows").last(), Qt::LeftButton,
                          {}, {8, 8});
        QVERIFY(!window.action("mySolver.follows")->isChecked());
    }

    void aFindingOpensOnTheUsersFailure_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("finding");
        QTest::newRow("illegal") << "echo L"
                                 << "Step 1 drives into the wall";
        QTest::newRow("crash") << "fail"
                               << "Your solver: It exited with status 3";
        QTest::newRow("silent") << "echo"
                                << "Your solver: It found no solution";
    }

    void aFindingOpensOnTheUsersFailure() {
        QFETCH(QString, mode);
        QFETCH(QString, finding);
        DebugWindow window;
        QVERIFY(duel(window, mode));
        clickItem(window.panel<QTableView>("duel"), 0);
        QVERIFY2(window.findings().startsWith(finding), qPrintable(window.findings()));
        window.clickButton("diagnosis", "button.repair");
        QTRY_VERIFY(!window.frames().outcome().fault);
    }

    void findingsAreGroupedRecheckedAndKeptUnshrunk() {
        DebugWindow window;
        QVERIFY(duel(window, "echo L"));
        QVERIFY(window.panel<QLabel>("duel", "summary")->text().contains("without their labels: 3"));
        auto* table = window.panel<QTableView>("duel");
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(textAt(table, 0, 0), "▸ Illegal path ×3");
        clickItem(table, 0);
        QCOMPARE(table->model()->rowCount(), 3);
        QCOMPARE(window.frames().start().boxes.size(), 1);
        QTest::mouseClick(window.panel<QCheckBox>("duel", "unshrunk"), Qt::LeftButton, {}, {8, 8});
        QCOMPARE(window.frames().start().boxes.size(), 2);
        QCOMPARE(window.frames().path(), "L");

        setCommand(window, "right");
        QVERIFY(window.trigger("duel.recheck") && duelEnds(window));
        QCOMPARE(window.panel<QLabel>("duel", "summary")->text(), "Fixed: 3 of 3");
        QVERIFY(textAt(table, 0, 0).contains("Fixed"));
    }

    void findingsAreNotLostUnasked() {
        DebugWindow window;
        QVERIFY(duel(window, "echo L"));
        QTimer::singleShot(0, this,
                           [] { static_cast<QMessageBox*>(QApplication::activeModalWidget())->reject(); });
        QVERIFY(!window.window().close());

        setCommand(window, "right");
        QVERIFY(window.trigger("duel.run"));
        QCOMPARE(window.panel<QTableView>("duel")->model()->rowCount(), 1);
        QVERIFY(window.answerBanner("Replace them") && duelEnds(window));
        QCOMPARE(window.panel<QTableView>("duel")->model()->rowCount(), 0);
        QVERIFY(window.window().close());
    }

    void theSetUpIsRemembered() {
        DebugWindow window;
        window.panel<QSpinBox>("duel", "seed")->setValue(7);
        QVERIFY(duel(window, "right"));
        window.restart();
        QCOMPARE(window.panel<QSpinBox>("duel", "seed")->value(), 7);
        QCOMPARE(window.panel<QComboBox>("duel", "source")->currentText(), "Folder maps…");
    }
};

SOKOSCOPE_TEST(MySolverTest)
#include "my_solver_test.moc"
