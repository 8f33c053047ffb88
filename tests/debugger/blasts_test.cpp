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
        QCOMPARE(textAt(table, 0, 1), "(3, 1)");
        clickItem(table, 0);
        QCOMPARE(window.position(), 0);
        QCOMPARE(window.session().view().selection().kind, Selection::Kind::Bomb);
        for (const char* entry : {"Blast zone", "Blast (3, 1) with bomb a"})
            QVERIFY2(window.legend().contains(entry), entry);
    }

    void aSelectedBombShowsItsReachAndPreviewsABlast() {
        DebugWindow window;
        window.openMap(vaultMap);
        QVERIFY(window.pastePath("D"));
        window.click({2, 1});
        QCOMPARE(window.panel<TextTable>("blasts")->chosenRow(), 0);
        QTRY_VERIFY(window.legend().contains("Turns of a plan that blasts it"));

        const auto floorBeyond = [&] {
            return window.canvas().viewport()->grab().toImage().pixel(window.canvas().pointOf({6, 3}));
        };
        window.hover({3, 3});
        QVERIFY(!window.legend().contains("Previewed blast"));
        const QRgb closed = floorBeyond();
        window.hover({3, 1});
        QVERIFY(window.legend().contains("What that blast opens"));
        QVERIFY(floorBeyond() != closed);

        // No costs are searched for in Edit, so the bare reach stays.
        window.press(Qt::Key_F2);
        QVERIFY(window.legend().contains("Wall in the bomb's reach"));
    }
};

SOKOSCOPE_TEST(BlastsTest)

#include "blasts_test.moc"
