#include "design_panels/clicks.h"
#include "features/designer/finding_view.h"
#include "features/designer/live_verdict.h"
#include "features/designer/verdict_bar.h"
#include "support/test_registry.h"
#include "window_support/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QToolButton>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

QString verdictOf(WindowFixture& fixture) {
    return fixture.tab().findChild<VerdictBar*>()->text();
}

QStringList legendOf(WindowFixture& fixture) {
    QStringList texts;
    for (const LegendEntry& entry : fixture.canvas().legendEntries())
        texts << entry.text;
    return texts;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:

    void followsEveryEditAndUndo() {
        WindowFixture fixture;
        fixture.openMap("#########/#@*#-$.-#/#########");
        const QString solvable = "Solvable · 1 turn · about 6 s · 1 bomb needed";
        QTRY_COMPARE(verdictOf(fixture), solvable);
        fixture.click({2, 1}, Qt::RightButton);
        QVERIFY(fixture.session().part<LiveVerdict>().isRunning() || verdictOf(fixture) != solvable);
        QTRY_VERIFY(verdictOf(fixture).startsWith("Unsolvable"));
        fixture.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(verdictOf(fixture), solvable);
    }

    void aBurstOfEditsEndsOnTheLastMap() {
        WindowFixture fixture;
        fixture.openMap("##########/#@-------#/#-$-$-$--#/#--------#/#-.-.-.--#/#--------#/##########");
        for (const Cell cell : {Cell(2, 2), Cell(2, 4), Cell(4, 2), Cell(4, 4)})
            fixture.click(cell, Qt::RightButton);
        const LiveVerdict& live = fixture.session().part<LiveVerdict>();
        QTRY_VERIFY(!live.isRunning());
        QCOMPARE(live.verdict().trial.value().request.board.boxes.size(), 1);
    }

    void aProblemJumpsToItsCell() {
        WindowFixture fixture;
        fixture.openMap("####-##/#@$.--#/#######");
        auto* list = fixture.panel<FindingView>("problems");
        const QAbstractItemModelTester tester(list->model());
        QTRY_COMPARE(list->model()->rowCount(), 1);
        QCOMPARE(fixture.tab().findChild<QToolButton*>("verdict.problems")->text(), "1 problem");
        clickRow(*list, 0);
        QCOMPARE(fixture.session().view().selection().cell, Cell(4, 0));
        QCOMPARE(fixture.session().view().spotlight(), Bitboard{Cell(4, 0)});
    }

    void aSuggestedEditMendsTheMapAndCanBeUndone() {
        WindowFixture fixture;
        fixture.openMap("########/#@$-#-.#/########");
        auto* list = fixture.panel<FindingView>("problems");
        const QAbstractItemModelTester tester(list->model());
        QTRY_VERIFY(rowWithText(*list, "Remove the wall at (4, 1)") > 0);
        clickApply(*list, rowWithText(*list, "Remove the wall at (4, 1)"));
        QCOMPARE(fixture.rows(), "########/#@$---.#/########");
        QTRY_VERIFY(verdictOf(fixture).startsWith("Solvable"));
        QCOMPARE(list->model()->rowCount(), 0);
        QVERIFY(fixture.trigger("undo"));
        QCOMPARE(fixture.rows(), "########/#@$-#-.#/########");
    }

    void theInspectorTellsOfTheCellUnderThePointer() {
        WindowFixture fixture;
        fixture.openMap("########/#@-----#/#-$--.-#/#------#/########", "7", "7");
        auto* heading = fixture.panel<QLabel>("inspector", "inspector.heading");
        auto* facts = fixture.panel<QLabel>("inspector", "inspector.facts");
        fixture.hover({2, 2});
        QTRY_COMPARE(heading->text(), "(2, 2)  Box A (label 7)");
        fixture.hover({4, 3});
        QTRY_COMPARE(heading->text(), "(4, 3)  Floor");
        QVERIFY(facts->text().contains("dead here"));
    }

    void aSelectedBoxShowsItsDeadCells() {
        WindowFixture fixture;
        fixture.openMap("########/#@-----#/#-$--.-#/#------#/########");
        const QImage plain = fixture.canvas().viewport()->grab().toImage();
        QVERIFY(!legendOf(fixture).contains("The box is dead here"));
        fixture.press(Qt::Key_Right);
        fixture.press(Qt::Key_Down);
        QVERIFY(legendOf(fixture).contains("The box is dead here"));
        const QImage marked = fixture.canvas().viewport()->grab().toImage();
        const QRect deadCell(fixture.canvas().pointOf({4, 3}) - QPoint(12, 12), QSize(24, 24));
        QVERIFY(marked.copy(deadCell) != plain.copy(deadCell));
    }
};

SOKOSCOPE_TEST(VerdictTest)
#include "verdict_test.moc"
