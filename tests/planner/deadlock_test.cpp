#include "planner/board_facts.h"
#include "planner/brute_force.h"
#include "planner/delivery/deadlocks/deadlocks.h"
#include "planner/planner.h"
#include "planner/random_requests.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class DeadlockTest : public QObject {
    Q_OBJECT

private slots:

    void eachRuleIsSoundAndFires() {
        using Rule = std::optional<Reason> (*)(const planner::BestCase&);
        constexpr Rule tooFewBombs = [](const planner::BestCase& bestCase) {
            planner::Monitor monitor({});
            return planner::findTooFewBombs(bestCase, 1'000'000, monitor);
        };
        constexpr std::array<Rule, 7> rules{planner::findSealedOff,
                                            planner::findWallOutOfReach,
                                            planner::findDeadBox,
                                            planner::findDeadExit,
                                            planner::findExitContention,
                                            planner::findFrozenBoxes,
                                            tooFewBombs};
        std::array<int, rules.size()> fired{};
        for (int seed = 0; seed < boardCount(4000); ++seed) {
            const Request request{randomRequest(1'000'000 + seed).board};
            const planner::Problem problem(request.board);
            const planner::BestCase bestCase(problem, problem.start());
            bool lost = false;
            for (std::size_t rule = 0; rule < rules.size(); ++rule) {
                if (const std::optional<Reason> reason = rules[rule](bestCase)) {
                    QVERIFY(reason->cells.any());
                    ++fired[rule];
                    lost = true;
                }
            }
            if (lost)
                QVERIFY2(!bruteForce(request), describe(request, seed));
        }
        QVERIFY(*std::min_element(fired.begin(), fired.end()) > 5);
    }

    void cornerIsNoDeadlockWhileABombCanOpenIt() {
        const Board board = boardOf("########/#------#/#-##---#/#-#$-.-#/#---*--#/#@-----#/########");
        QVERIFY(!findDeadlock(board));
        QCOMPARE(solve({board}, testHost()).plan->cost.blasts, 1);
        const std::optional<Reason> reason =
            findDeadlock(boardOf("########/#------#/#-##---#/#-#$-.-#/#------#/#@-----#/########"));
        QCOMPARE(reason->code, ReasonCode::DeadBox);
        QCOMPARE(reason->cells, (Bitboard{{3, 3}, {5, 3}}));
    }

    void namesTheWallThatNoBombReaches() {
        const std::optional<Reason> reason =
            findDeadlock(boardOf("#########/#*------#/#---#####/#@$-#.--#/#---#---#/#########"));
        QCOMPARE(reason->code, ReasonCode::WallOutOfReach);
        QVERIFY(reason->cells.has({4, 3}));
    }

    void namesTheBoxesThatNeedOneExit() {
        const std::optional<Reason> reason =
            findDeadlock(boardOf("#########/#-$-.-$-#/#-------#/#-.$-.--#/#@------#/#########"));
        QCOMPARE(reason->code, ReasonCode::ExitContention);
        QCOMPARE(reason->boxes.to_ulong(), 0b011UL);
        QCOMPARE(reason->exits.to_ulong(), 0b001UL);
    }

    void namesFrozenBoxes() {
        const std::optional<Reason> reason = findDeadlock(boardOf("########/#-$$-..#/#@-----#/########"));
        QCOMPARE(reason->code, ReasonCode::FrozenBoxes);
        QCOMPARE(reason->cells, (Bitboard{{2, 1}, {3, 1}}));
    }

    void oneBombCannotOpenTwoVaults() {
        const Board board = boardOf("################/#--------------#/#-###------###-#/#-#.#------#.#-#/"
                                    "#-###------###-#/#--------------#/"
                                    "#@--$---*--$---#/#------$-------#/#--------------#/#----$----.-.--#/"
                                    "#--------------#/################");
        QCOMPARE(decideSolvable(board, {Effort::Quick, 100'000}, testHost()).reason->code,
                 ReasonCode::TooFewBombs);
    }

    void boardFactsAgreeWithALoneBox() {
        for (int seed = 0; seed < boardCount(300); ++seed) {
            Board board = randomRequest(seed).board;
            board.boxes.truncate(1);
            board.exits.truncate(1);
            if (!board.boxes[0].present || !board.exits[0].present)
                continue;
            const bool dead = deadCells(board, 0).has(board.boxes[0].cell);
            QVERIFY(!dead || !bruteForce({board}));
            board.bombs.clear();
            std::optional<int> least;
            for (const Direction way : allDirections) {
                board.car = board.boxes[0].cell - way;
                board.heading = way;
                if (const auto score = board.floor().has(board.car) ? bruteForce({board}) : std::nullopt)
                    least = std::min(least.value_or(255), int(*score / Ranking::majorUnit));
            }
            QCOMPARE(std::optional<int>(loneBoxTurns(board, 0)[board.boxes[0].cell.index()]), least);
        }
    }

    void bombReachesOnlyWallsThatTheCarCanPushItInto() {
        const Board board = boardOf("#######/#@*-#-#/#---#-#/#-#---#/#######");
        QCOMPARE(wallsInReach(board, 0), Bitboard{Cell(4, 1)});
        QCOMPARE(removableWalls(board), (Bitboard{{4, 1}, {4, 2}}));
    }
};

SOKOSCOPE_TEST(DeadlockTest)

#include "deadlock_test.moc"
