#include "bench_planner/suite.h"
#include "planner/delivery/search/assignment.h"
#include "planner/delivery/search/router.h"
#include "planner/delivery/search/side_links.h"
#include "rules/random.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// The bit tricks, on boards of full size, where they cross from word to word.
class GeometryTest : public QObject {
    Q_OBJECT

    static Bitboard randomFloor(Random& random) {
        const int percentOpen = random.between(55, 100);
        Bitboard floor;
        for (const Cell cell : Bitboard::rectangle(1, 1, maxWidth - 2, maxHeight - 2))
            if (random.below(100) < percentOpen)
                floor.set(cell);
        return floor;
    }

private slots:

    void aDriveToOneGoalIsAsGoodAsAmongAll() {
        int drives = 0;
        for (const Request& request : bundledRequests()) {
            const Bitboard free = request.board.freeCells();
            const Heading heading = drives % 3 == 0 ? Heading() : allDirections[drives % 4];
            planner::Router all({});
            all.search(free, request.board.car, heading);
            for (const Cell goal : flood({request.board.car}, free)) {
                const Heading then = ++drives % 5 == 0 ? Heading() : allDirections[drives % 4];
                planner::Router one({});
                one.searchTo(goal, then, free, request.board.car, heading);
                QCOMPARE(one.scoreTo(goal, then), all.scoreTo(goal, then));
            }
        }
        QVERIFY(drives > 2000);
    }

    void turnWaveAgreesWithTheRouter() {
        Random random(1);
        planner::Router router({});
        for (int board = 0; board < 200; ++board) {
            const Cell car(random.between(1, 14), random.between(1, 10));
            const Bitboard floor = randomFloor(random) | Bitboard{car};
            const Heading heading = board % 5 == 4 ? Heading{} : allDirections[board % 5];
            router.search(floor, car, heading);
            for (const Cell cell : floor) {
                const Score score = router.scoreTo(cell);
                QCOMPARE(planner::turnsToReach(floor, car, heading, cell),
                         score == planner::Router::never ? planner::unreachable
                                                         : int(score / Ranking::majorUnit));
            }
        }
    }

    void sideLinksAgreeWithDriving() {
        Random random(2);
        for (int board = 0; board < 200; ++board) {
            const Bitboard floor = randomFloor(random);
            const planner::SideLinks links(floor);
            for (const Cell cell : floor) {
                for (const Direction in : allDirections) {
                    if (!floor.has(cell - in))
                        continue;
                    const planner::PerDirection<int> turns =
                        planner::turnsToPush(floor - Bitboard{cell}, cell - in, in, cell);
                    for (const Direction out : allDirections) {
                        if (out == in)
                            continue;
                        QCOMPARE(links.joined(in, out).has(cell), turns[out] != planner::unreachable);
                        QVERIFY(!links.near(in, out).has(cell) ||
                                turns[out] == planner::SideLinks::nearTurns(in, out));
                    }
                }
            }
        }
    }

    void assignmentIsTheCheapest() {
        constexpr int size = 5;
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            planner::CostMatrix costs{};
            for (auto& row : costs)
                std::generate(row.begin(), row.end(), [&] { return random.below(20); });
            const auto total = [&](const planner::Assignment& exits) {
                int sum = 0;
                for (int box = 0; box < size; ++box)
                    sum += costs[box][exits[box]];
                return sum;
            };
            planner::Assignment found{};
            planner::assignCheapest(costs, (1 << size) - 1, (1 << size) - 1, found);
            planner::Assignment other{0, 1, 2, 3, 4};
            QVERIFY(std::is_permutation(other.begin(), other.begin() + size, found.begin()));
            do
                QVERIFY(total(found) <= total(other));
            while (std::next_permutation(other.begin(), other.begin() + size));
        }
    }
};

SOKOSCOPE_TEST(GeometryTest)

#include "geometry_test.moc"
