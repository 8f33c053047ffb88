#include "debugger/debug_window.h"
#include "features/replay/path_strip.h"

#include <QAbstractItemModelTester>

using namespace sokoscope;
using namespace sokoscope::test;

class StepsTest : public QObject {
    Q_OBJECT

    static QColor colourOfLetter(PathStrip* strip, int step) {
        return strip->grab().toImage().pixelColor(strip->letterRect(step).topLeft());
    }

private slots:

    void theTableGivesEachStep() {
        DebugWindow window;
        window.openMap(vaultMap);
        auto* table = window.panel<TonedTableView>("steps");
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(window.pastePath("rRRDrr"));
        QCOMPARE(table->model()->rowCount(), 7);
        QCOMPARE(textAt(table, 1, 3), "Bomb a blasts (3, 1)");
        QStringList last;
        for (int column = 0; column < 6; ++column)
            last << textAt(table, 6, column);
        QCOMPARE(last, QStringList({"6", "→ r", "(6, 2)", "Delivers box A to exit P", "2", "4.9"}));
    }

    void onePositionDrivesTheTableTheStringAndTheBoard() {
        DebugWindow window;
        window.openMap(vaultMap);
        QVERIFY(window.pastePath("rRRDrr"));
        auto* table = window.panel<TonedTableView>("steps");
        auto* strip = window.tab().findChild<PathStrip*>();

        clickItem(table, 5);
        QCOMPARE(window.position(), 5);
        QCOMPARE(window.session().view().selection().kind, Selection::Kind::Box);
        QCOMPARE(colourOfLetter(strip, 5), Theme::current().accent);

        QTest::mouseClick(strip, Qt::LeftButton, {}, strip->letterRect(2).center());
        QCOMPARE(table->currentIndex().row(), 2);
        QVERIFY(window.session().shownBoard()->car == Cell(3, 1));
        QVERIFY(colourOfLetter(strip, 5) != Theme::current().accent);

        window.canvas().setFocus();
        window.press(Qt::Key_Right);
        QCOMPARE(table->currentIndex().row(), 3);
    }

    void theIllegalAndTheLosingStepAreLitEverywhere() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath("URdRRDDLL"));
        auto* table = window.panel<TonedTableView>("steps");
        auto* strip = window.tab().findChild<PathStrip*>();
        QCOMPARE(toneAt(table, 7, 0), TextTone::Danger);
        QCOMPARE(toneAt(table, 3, 0), TextTone::Warning);
        QCOMPARE(colourOfLetter(strip, 7), Theme::current().danger);
        QCOMPARE(colourOfLetter(strip, 3), Theme::current().warning);
        QVERIFY(window.legend().contains("Illegal step") && window.legend().contains("Deadlock"));
        const std::vector<TimelineMark> marks = window.session().playhead().marks();
        QCOMPARE(std::ranges::find(marks, MarkKind::Failure, &TimelineMark::kind)->step, 7);
        QCOMPARE(std::ranges::find(marks, MarkKind::Warning, &TimelineMark::kind)->step, 3);
    }

    void theStringFollowsALongPath() {
        DebugWindow window;
        window.openMap(roomMap);
        QVERIFY(window.pastePath(QString("UD").repeated(2500)));
        const auto* strip = window.tab().findChild<PathStrip*>();
        for (const int step : {5000, 1, 2600}) {
            window.session().playhead().seek(step);
            QVERIFY(strip->rect().contains(strip->letterRect(step)));
        }
    }
};

SOKOSCOPE_TEST(StepsTest)

#include "steps_test.moc"
