#include "debugger/debug_window.h"
#include "features/pairings/pairing_ranker.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>

using namespace sokoscope;
using namespace sokoscope::test;

class PairingsTest : public QObject {
    Q_OBJECT

private slots:

    void candidatesAreRankedSortedAndShown() {
        DebugWindow window;
        window.openMap(lanesMap);
        auto* table = window.panel<TextTable>("pairings");
        const QAbstractItemModelTester tester(&table->contents());
        QVERIFY(window.solve());
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(textAt(table, 0, 1), "A→P, B→Q");
        QVERIFY(textAt(table, 0, 2).toInt() < textAt(table, 1, 2).toInt());
        QVERIFY(!window.legend().contains("Box to its exit"));
        clickItem(table, 0);
        QVERIFY(window.legend().contains("Box to its exit"));

        QHeaderView* header = table->horizontalHeader();
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(2) + 12, 6});
        QCOMPARE(textAt(table, 0, 0), "2");
        clickItem(table, 0);
        QCOMPARE(window.frames().outcome().pairing[0], 1);
        QCOMPARE(window.frames().outcome().cost.turns, textAt(table, 0, 2).toInt());
    }

    void aCandidateThatBeatsThePlanTakesItsPlace() {
        DebugWindow window;
        window.openMap(lanesMap);
        window.panel<RemarkList>("diagnosis");
        SolveController& solver = window.session().solver();
        solver.setOptions({.pins = {1}});
        QVERIFY(window.solve());
        QCOMPARE(window.frames().outcome().pairing[0], 1);
        // As if the search of all pairings had found nothing better.
        Solved crossed = *window.session().view().solved();
        crossed.request.pins = {};
        solver.finishWith(std::make_shared<const Solved>(crossed));

        auto* table = window.panel<TextTable>("pairings");
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(window.frames().outcome().pairing[0], 0);
        QCOMPARE(window.session().view().solved()->result.cost().turns, textAt(table, 0, 2).toInt());
        QVERIFY(!window.session().part<PairingRanker>().isWorking());
    }

    void aCandidateReplacesTheNewsThatThereIsNoPlan() {
        DebugWindow window;
        window.openMap(lanesMap);
        window.panel<RemarkList>("diagnosis");
        SolveController& solver = window.session().solver();
        solver.finishWith(
            std::make_shared<const Solved>(Solved{solver.request().value(), {.reason = Reason{}}}));
        QVERIFY(window.tab().banners().textOf("solve").contains("No plan"));
        window.panel<TextTable>("pairings");
        QTRY_COMPARE(window.session().view().solved()->result.status, Status::Solved);
        QCOMPARE(window.frames().outcome().fault, std::nullopt);
        QCOMPARE(window.tab().banners().textOf("solve"), "");
    }

    void aCandidateWithoutAPlanSaysWhy() {
        DebugWindow window;
        window.openMap("########/#-$--.-#/#@-----#/#-$--.-#/#------#/########");
        auto* table = window.panel<TextTable>("pairings");
        QVERIFY(window.solve());
        QTRY_COMPARE(table->model()->rowCount(), 2);
        QCOMPARE(toneAt(table, 1, 2), TextTone::Warning);
        clickItem(table, 1);
        QVERIFY(window.panel<QLabel>("pairings", "pairingNote")->text().contains("box A at (2, 1)"));
        QVERIFY(window.session().view().spotlight().has({2, 1}));
    }

    void aPairChosenOnTheBoardIsPinned() {
        DebugWindow window;
        window.openMap(lanesMap);
        window.panel<TextTable>("pairings");
        QVERIFY(window.solve());
        window.click({2, 2});
        window.click({6, 4});
        window.clickButton("pairings", "button.pinPair");
        QTRY_VERIFY(window.session().view().solved());
        QCOMPARE(window.frames().outcome().pairing[0], 1);
        QVERIFY(window.legend().contains("Pinned pair"));

        window.clickButton("pairings", "button.clearPins");
        QTRY_VERIFY(window.session().view().solved());
        QCOMPARE(window.frames().outcome().pairing[0], 0);
    }

    void nothingIsRankedBehindAnotherPanel() {
        DebugWindow window;
        window.openMap(lanesMap);
        window.panel<TextTable>("pairings");
        window.panel<RemarkList>("diagnosis");
        QVERIFY(window.solve());
        const PairingRanker& ranker = window.session().part<PairingRanker>();
        QVERIFY(!ranker.isWorking() && ranker.candidates().empty());
        window.panel<TextTable>("pairings");
        QTRY_COMPARE(ranker.candidates().size(), 2U);
    }

    void theTabClosesWithACountHalfTyped() {
        DebugWindow window;
        window.openMap(lanesMap);
        auto* count = window.panel<QSpinBox>("pairings");
        count->setFocus();
        count->selectAll();
        window.type("3");
        QVERIFY(window.trigger("close"));
        QVERIFY(window.documents().tabs().isEmpty());
    }
};

SOKOSCOPE_TEST(PairingsTest)

#include "pairings_test.moc"
