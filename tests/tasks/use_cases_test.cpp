#include "analysis/plan_order.h"
#include "analysis/whole_path.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/check.h"
#include "tasks/export.h"
#include "tasks/solve.h"
#include "tasks/verify.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class UseCasesTest : public QObject {
    Q_OBJECT

    static QList<CheckStep> stepsOfCheck(const Grid& grid, const CheckOptions& options) {
        QList<CheckStep> steps;
        checkMap(grid, options, {.threads = 1},
                 [&steps](CheckStep step, const CheckReport&) { steps << step; });
        return steps;
    }

private slots:

    void aPlanThatReturnsComesFirst() {
        const Plan home{.cost = {9, 30}, .returned = true};
        const Plan away{.cost = {2, 5}};
        const Plan straighter{.cost = {8, 40}, .returned = true};
        QVERIFY(PlanRank(home, {}) < PlanRank(away, {}));
        QVERIFY(PlanRank(straighter, {}) < PlanRank(home, {}));
        QVERIFY(PlanRank(home, {Objective::Steps}) < PlanRank(straighter, {Objective::Steps}));
    }

    void aCandidateThatBeatsThePlanIsAdopted() {
        const Solved best = solveMap(boardOf(lanesMap), {}, {}, nullptr);
        QVERIFY(!rankCandidates(best, 2, {}, nullptr).adopted);

        Solved crossed = solveMap(boardOf(lanesMap), {}, {.pins = {1}}, nullptr);
        crossed.request.pins = {};
        QVERIFY(crossed.result.cost().turns > best.result.cost().turns);
        const Solved gaveUp{best.request, {.status = Status::GaveUp, .reason = Reason{}}};
        for (const Solved& worse : {crossed, gaveUp}) {
            const RankedCandidates ranked = rankCandidates(worse, 2, {}, nullptr);
            const Result& result = ranked.solved.result;
            QVERIFY(ranked.adopted && result.status == Status::Solved && !result.reason);
            QCOMPARE(result.cost(), best.result.cost());
            QVERIFY(!result.plan.value().optimal);
        }
    }

    void repairFollowsTheObjective() {
        const Frames frames(boardOf(stairsMap), "U");
        QCOMPARE(repairPath(frames, {}, nullptr).whole.value().cost.turns, 3);
        QCOMPARE(repairPath(frames, {.ranking = {Objective::Steps}}, nullptr).whole.value().cost.steps, 8);
    }

    void theExportedPathIsTheRouteAndThenThePlan() {
        const Board board = boardOf(lanesMap, "01", "01");
        const Result result = solveMap(board, {}, {}, nullptr).result;
        QVERIFY(!result.recognition.value().path.empty());
        const std::string path = wholePath(result.recognition, &result.plan.value());
        const Replay played = replay(board, path);
        QCOMPARE(played.fault, std::nullopt);
        QCOMPARE(played.cost.turns, wholeCost(result.recognition, result.plan.value()).turns);
        QCOMPARE(exportForMap({.board = board}, {}, {}, nullptr)->text.toStdString(), path + '\n');
    }

    void aCheckMakesOnlyTheSolvesAskedFor() {
        const Grid grid = gridOf(lanesMap);
        const Request request{boardOf(lanesMap)};
        QCOMPARE(stepsOfCheck(grid, {.asLabelled = request}),
                 QList({CheckStep::Trial, CheckStep::BombsNeeded, CheckStep::Bombs}));
        QCOMPARE(stepsOfCheck(grid, {.asLabelled = request, .judgesBombs = false}),
                 QList({CheckStep::Trial, CheckStep::BombsNeeded}));
        QCOMPARE(stepsOfCheck(grid, {.everyLabelling = request}),
                 QList({CheckStep::Labelling, CheckStep::Labelling, CheckStep::Bombs}));
        QCOMPARE(stepsOfCheck(gridOf("#####/#@$-#/#####"), {}), QList({CheckStep::Errors}));
    }

    void aQuickProofSavesTheLongerSolve() {
        const char* const stuck = "######/#@.-$#/#----#/######";
        const auto check = [&](bool quickFirst) {
            return checkMap(gridOf(stuck), {.asLabelled = Request{boardOf(stuck)}, .quickFirst = quickFirst},
                            {}, [](CheckStep, const CheckReport&) {});
        };
        const CheckReport quick = check(true);
        const CheckReport full = check(false);
        QCOMPARE(quick.trial.value().request.budget.effort, Effort::Quick);
        QCOMPARE(full.trial.value().request.budget.effort, Effort::Normal);
        QVERIFY(!quick.passes() && !full.passes() && !full.suggestions.empty());
        QCOMPARE(quick.problems.size(), full.problems.size());
        QCOMPARE(quick.suggestions.size(), full.suggestions.size());
    }
};

SOKOSCOPE_TEST(UseCasesTest)
#include "use_cases_test.moc"
