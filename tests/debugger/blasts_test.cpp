#include "debugger/debug_window.h"

using namespace sokoscope;
using namespace sokoscope::test;

class BlastsTest : public QObject {
    Q_OBJECT

private slots:

    void aPlannedBlastIsShownUntilItHappens() {
        DebugWindow window;
        window.openMap(vaultMap);
        QVERIFY(window.pastePath("DUrRRDrr"));
        QVERIFY(!window.legend().contains("Blast zone"));
        auto* table = window.panel<TextTable>("blasts");
        QCOMPARE(textAt(table, 0, 3), "(3, 1)");
        QCOMPARE(textAt(table, 0, 4), "2");
        clickItem(table, 0);
        QCOMPARE(window.position(), 2);
        QCOMPARE(window.session().view().selection().kind, Selection::Kind::Bomb);
        for (const char* entry : {"Blast zone", "Walls that it takes", "Bomb's route"})
            QVERIFY2(window.legend().contains(entry), entry);
    }

    void aSelectedBombShowsItsReachAndPreviewsABlast() {
        DebugWindow window;
        window.openMap(vaultMap);
        QVERIFY(window.pastePath("D"));
        window.click({2, 1});
        QCOMPARE(window.panel<TextTable>("blasts")->chosenRow(), 0);
        QVERIFY(window.legend().contains("Wall in the bomb's reach"));

        const auto floorBeyond = [&] {
            return window.canvas().viewport()->grab().toImage().pixel(window.canvas().pointOf({6, 3}));
        };
        window.hover({3, 3});
        QVERIFY(!window.legend().contains("Previewed blast"));
        const QRgb closed = floorBeyond();
        window.hover({3, 1});
        QVERIFY(window.legend().contains("What that blast opens"));
        QVERIFY(floorBeyond() != closed);
    }
};

SOKOSCOPE_TEST(BlastsTest)

#include "blasts_test.moc"
