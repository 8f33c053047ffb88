#include "planner/brute_force.h"
#include "planner/planner.h"
#include "planner/random_requests.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// The best score where not every box can be delivered.
class PartialTest : public QObject {
    Q_OBJECT

    static constexpr Ranking byTime{Objective::Time, {.kind = RobotKind::Mecanum}};

    /// Box 0 is in a corner. Box 1 is one push from its exit, and box 2 is far from its own.
    static constexpr const char* cornered =
        "############/#$---------#/#@$.-------#/#----------#/#-$-------.#/#---------.#/############";

    static PartialPlan partialOf(const Request& request, const ContestRules& rules = {}) {
        return planPartial(request, solve(request, testHost()), rules, testHost()).value_or(PartialPlan{});
    }

    static Request requestOf(const Board& board) { return {board, {board.car, true}, {}, byTime}; }

private slots:

    void givesUpOnlyTheDeadBoxAndComesHome() {
        const Request request = requestOf(boardOf(cornered, "012", "120"));
        const PartialPlan partial = partialOf(request);
        QCOMPARE(partial.givenUp, NumberSet(0b001));
        QVERIFY(partial.delivered == 2 && partial.counts());
        const Replay driven =
            replay(request.board, partial.plan.path.view(), request.returnRule, &partial.plan.legEnds);
        QVERIFY(driven.allStepsLegal() && driven.delivered == 2 && driven.end.car == request.board.car);
        QCOMPARE(driven.cost, partial.cost());
    }

    void leavesABoxThatCostsMoreThanItsPenalty() {
        const Request request = requestOf(boardOf(
            "############/#$---------#/#@$.-------#/#-$.-------#/#-------$-.#/#---------.#/############",
            "0123", "1230"));
        QCOMPARE(partialOf(request).givenUp, NumberSet(0b0001));
        QCOMPARE(partialOf(request, {.boxLeftMs = 1000}).givenUp, NumberSet(0b1001));
    }

    void aLevelThatCountsComesBeforeABetterScore() {
        const PartialPlan partial = partialOf(requestOf(boardOf(cornered, "012", "120")), {.boxLeftMs = 0});
        QVERIFY(partial.delivered == 2 && partial.counts());
    }

    void saysWhenTheLevelDoesNotCount() {
        const PartialPlan partial = partialOf(requestOf(boardOf("#######/#$---$#/#@$.--#/#-.-.-#/#######")));
        QVERIFY(partial.delivered == 1 && partial.boxesLeft() == 2 && !partial.counts());
    }

    void readsWhatItCanWhereTargetsAreSealedOff() {
        Request request =
            requestOf(boardOf("#########/#@-$-.#$#/#-----#-#/#-$-.-#.#/#########", "012", "021"));
        request.scan.emplace();
        const PartialPlan partial = partialOf(request);
        QVERIFY(partial.recognition.has_value());
        QCOMPARE(partial.givenUp, NumberSet(0b010));
    }

    void scoresAsWellAsBruteForce() {
        int compared = 0;
        int missed = 0;
        for (int seed = 0; seed < boardCount(700); ++seed) {
            const Board board = randomRequest(seed).board;
            const Request request = requestOf(board);
            const Result result = solve(request, testHost());
            if (result.status != Status::Unsolvable || board.boxes[0].label.isUnread())
                continue;
            const std::optional<PartialPlan> partial = planPartial(request, result, {}, testHost());
            QVERIFY2(partial, describe(request, seed));
            const std::int64_t score =
                ContestRules().scoreMs(partial->cost().milliseconds(byTime.robot), partial->boxesLeft());
            const std::int64_t best = bruteForceScore(request, {});
            QVERIFY2(score >= best - partial->cost().legs, describe(request, seed));
            missed += score > best + partial->cost().legs ? 1 : 0;
            compared += partial->plan.path.empty() ? 0 : 1;
        }
        // The search claims no optimum, but on such small boards it should hardly ever miss it.
        QVERIFY2(compared > 30 && missed * 100 <= compared,
                 qPrintable(QString("%1 of %2").arg(missed).arg(compared)));
    }
};

SOKOSCOPE_TEST(PartialTest)

#include "partial_test.moc"
