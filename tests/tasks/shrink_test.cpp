#include "analysis/shrink/shrink.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ShrinkTest : public QObject {
    Q_OBJECT

    const Grid m_grid = gridOf("########/#+$#*-.#/#-$#*#-#/#-$##-.#/########", "abc", "cab");

private slots:

    void keepsOnlyWhatTheFailureNeeds() {
        const Grid smallest = shrink(m_grid, [](const Grid& grid) {
            const bool fails = faultsOf(grid).empty() && grid.tile({2, 2}) == Tile::Box &&
                               grid.tile({4, 2}) == Tile::Bomb && grid.tile({3, 3}) == Tile::Wall;
            return fails ? ShrinkAnswer::StillFails : ShrinkAnswer::Passes;
        });
        QCOMPARE(smallest, gridOf("########/#@-----#/#-$-*--#/#--#--.#/########", "b", "b"));
    }

    void cutsABombTogetherWithItsWall() {
        const Grid start = gridOf("#########/#@*#*#$.#/#########");
        const Grid smallest = shrink(start, [](const Grid& grid) {
            const int bombs = grid.cellsWith(Tile::Bomb).count();
            const bool fails = bombs > 0 && bombs == (grid.cellsWith(Tile::Wall) & grid.interior()).count();
            return fails ? ShrinkAnswer::StillFails : ShrinkAnswer::Passes;
        });
        QCOMPARE(smallest.cellsWith(Tile::Bomb).count(), 1);
    }

    void aFailureOnEveryMapTakesThreeTries() {
        int tries = 0;
        const Grid smallest = shrink(m_grid, [&tries](const Grid&) {
            ++tries;
            return ShrinkAnswer::StillFails;
        });
        QCOMPARE(rowsOf(smallest), "########/#@$---.#/#------#/#------#/########");
        QCOMPARE(tries, 3);
    }

    void stoppingKeepsTheLastFailure() {
        int tries = 0;
        const Grid kept = shrink(m_grid, [&tries](const Grid&) {
            return ++tries == 1 ? ShrinkAnswer::StillFails : ShrinkAnswer::Stop;
        });
        QCOMPARE(tries, 2);
        QCOMPARE(rowsOf(kept), "########/#@$#*-.#/#--#*#-#/#--##--#/########");
    }
};

SOKOSCOPE_TEST(ShrinkTest)
#include "shrink_test.moc"
