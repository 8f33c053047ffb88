#include "document/pasted_path.h"
#include "features/comparison/comparison.h"
#include "formats/text_file.h"
#include "support/test_registry.h"
#include "tasks/mock_command.h"
#include "window_support/window_fixture.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSpinBox>
#include <QTableView>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class TestingPanelsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowFixture> m_window;

    QTableView& table(const QString& dock) { return *m_window->panel<QTableView>(dock); }

    QString summary(const QString& dock) { return m_window->panel<QLabel>(dock, "summary")->text(); }

    QString cell(const QString& dock, int row, int column) {
        return table(dock).model()->index(row, column).data().toString();
    }

    void clickRow(const QString& dock, int row) {
        QTableView& view = table(dock);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, 0)).center());
    }

    bool finished(const QString& dock) {
        return QTest::qWaitFor([&] { return m_window->action(dock + ".run")->isEnabled(); }, 120'000);
    }

    void startWith(const QString& dock, const QString& field, const QString& text) {
        auto* edit = m_window->panel<QLineEdit>(dock, field);
        edit->setText(text);
        QTest::keyClick(edit, Qt::Key_Return);
    }

    bool duel(const QString& command) {
        m_window->panel<QSpinBox>("duel", "count")->setValue(1);
        startWith("duel", "command", command);
        return finished("duel");
    }

    bool batch() {
        startWith("batch", "folder", m_window->path("maps"));
        return finished("batch");
    }

private slots:

    void init() {
        m_window = std::make_unique<WindowFixture>();
        QVERIFY(QDir().mkpath(m_window->path("maps")));
        QVERIFY(!saveFile(m_window->path("maps/a.txt"), "#######\n#@$--.#\n#######\n"));
        QVERIFY(!saveFile(m_window->path("maps/b.txt"), "#######\n#@$.--#\n#######\n"));
        QVERIFY(!saveFile(m_window->path("maps/c.txt"), "#######\n#@$---#\n#######\n"));
    }

    void cleanup() { m_window.reset(); }

    void batchRowsSortAndOpenTheirPlans() {
        auto* sorted = qobject_cast<QSortFilterProxyModel*>(table("batch").model());
        const QAbstractItemModelTester tester(sorted->sourceModel());
        QVERIFY(batch());
        QCOMPARE(summary("batch"), "2 of 3 solved, 2 turns in all · Bad input: 1");
        QHeaderView* header = table("batch").horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(3) + 20, 8});
        QCOMPARE(cell("batch", 0, 0), "b.txt");
        clickRow("batch", 0);
        QTRY_VERIFY(m_window->session().view().solved());
        QCOMPARE(m_window->session().view().playedPath()->frames().path(), "rL");

        m_window->press(Qt::Key_Down);
        QCOMPARE(m_window->rows(), "#######/#@$--.#/#######");
        QCOMPARE(m_window->documents().tabs().size(), 1);
        clickRow("batch", 2);
        QCOMPARE(m_window->rows(), "#######/#@$---#/#######");
    }

    void aSavedRunShowsWhatGotWorse() {
        QVERIFY(batch());
        for (const char* name : {"run.csv", "run.json"}) {
            m_window->answerFileDialog(m_window->path(name));
            QVERIFY(m_window->trigger("batch.save"));
        }
        QVERIFY(readTextFile(m_window->path("run.csv"))->contains("b.txt,0,solved,1,2,"));
        QVERIFY(!saveFile(m_window->path("maps/b.txt"), "#######\n#@$-.-#\n#######\n"));
        QVERIFY(batch());
        m_window->answerFileDialog(m_window->path("run.json"));
        QVERIFY(m_window->trigger("batch.compare"));
        QVERIFY(summary("batch").endsWith("Worse than the saved run: 1"));
        QCOMPARE(cell("batch", 0, 0), "b.txt");
        QCOMPARE(cell("batch", 0, 6), "Worse (was: 1 turn, 2 steps, returning)");
    }

    void aWorsePlanOpensBesideSokoscopes() {
        QVERIFY(duel(mockCommand("detour")));
        QCOMPARE(cell("duel", 0, 0), "Worse plan");
        clickRow("duel", 0);
        const Comparison& comparison = m_window->session().part<Comparison>();
        QVERIFY(comparison.isShown());
        QCOMPARE(comparison.playedPaths()[comparison.selected()].name(), "Your plan");
        QCOMPARE(comparison.playedPaths()[1].name(), "Sokoscope's plan");

        m_window->answerFileDialog(m_window->path("maps"));
        QVERIFY(m_window->trigger("duel.save"));
        QVERIFY(QFile::exists(m_window->path("maps/worse-0000.txt")));
        QVERIFY(QFile::exists(m_window->path("maps/unshrunk/worse-0000.txt")));
    }

    void theExampleRunsFromItsButton() {
        m_window->panel<QSpinBox>("duel", "count")->setValue(1);
        QVERIFY(m_window->trigger("duel.example") && finished("duel"));
        QVERIFY2(table("duel")
                     .model()
                     ->index(0, 1)
                     .data(Qt::ToolTipRole)
                     .toString()
                     .contains("boxes: 1, bombs: 1"),
                 qPrintable(summary("duel")));
    }

    void aRotationFindingOpensAsAPuzzle() {
        m_window->panel<QComboBox>("duel", "source")->setCurrentIndex(2);
        QVERIFY(duel(mockCommand("rotation-forgetful")));
        clickRow("duel", 0);
        QCOMPARE(m_window->documents().currentTab()->kind(), TabKind::Puzzle);
    }

    void stoppingEndsAHangingSolver() {
        m_window->panel<QDoubleSpinBox>("duel", "timeout")->setValue(3600);
        startWith("duel", "command", mockCommand("hang"));
        QTest::mouseClick(m_window->panel<QAbstractButton>("duel", "button.duel.stop"), Qt::LeftButton);
        QVERIFY(finished("duel"));
        QCOMPARE(table("duel").model()->rowCount(), 0);
    }

    void aRememberedCommandIsShownButNotRun() {
        QVERIFY(duel("./no-such-solver {map}"));
        QVERIFY(summary("duel").contains("cannot be started"));
        m_window->restart();
        QCOMPARE(m_window->panel<QLineEdit>("duel", "command")->text(), "./no-such-solver {map}");
        QVERIFY(!m_window->action("duel.stop")->isEnabled());
        QCOMPARE(summary("duel"), "");
    }

    void theExampleLeavesTheRememberedCommand() {
        QVERIFY(duel(mockCommand("echo r")));
        QVERIFY(m_window->trigger("duel.example"));
        m_window->restart();
        QCOMPARE(m_window->panel<QLineEdit>("duel", "command")->text(), mockCommand("echo r"));
    }

    void aPreviewWithATypedPathStaysOpen() {
        QVERIFY(batch());
        clickRow("batch", 0);
        m_window->session().part<PastedPath>().edit("rr");
        clickRow("batch", 1);
        QCOMPARE(m_window->documents().tabs().size(), 2);
    }
};

SOKOSCOPE_TEST(TestingPanelsTest)
#include "testing_panels_test.moc"
