#include "bench_planner/suite.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// Budgets are in work, so these figures are the same on every machine. Tighten them when the planner
/// improves.
class QualityTest : public QObject {
    Q_OBJECT

private slots:

    void askingForMoreNeverGivesLess() {
        int stepsSaved = 0;
        for (Request request : bundledRequests()) {
            SolveRunner runner({.threads = 1});
            const auto costFor = [&](Objective objective, Effort effort) {
                request.ranking.objective = objective;
                request.budget.effort = effort;
                return runner.solve(request).cost();
            };
            const PathCost byTurns = costFor(Objective::Turns, Effort::Quick);
            const PathCost byTime = costFor(Objective::Time, Effort::Quick);
            const PathCost bySteps = costFor(Objective::Steps, Effort::Quick);
            QVERIFY(bySteps.steps > 0 && bySteps.steps <= std::min(byTurns.steps, byTime.steps));
            QVERIFY(byTime.milliseconds({}) <= byTurns.milliseconds({}));
            QVERIFY(costFor(Objective::Turns, Effort::Normal).turns <= byTurns.turns);
            stepsSaved += byTurns.steps - bySteps.steps;
        }
        QVERIFY(stepsSaved > 700);
    }

    void quickRecognitionLeavesEveryBundledMapSolvable() {
        for (Request request : bundledRequests()) {
            request.scan = request.board.hasLabels() ? std::optional(ScanOptions{}) : std::nullopt;
            request.budget.effort = Effort::Quick;
            QCOMPARE(SolveRunner({.threads = 1}).solve(request).status, Status::Solved);
        }
    }

    void plansGetNoWorse_data() {
        QTest::addColumn<Effort>("effort");
        QTest::addColumn<Profile>("profile");
        QTest::addColumn<int>("mostTurns");
        QTest::addColumn<int>("leastProved");
        QTest::newRow("quick") << Effort::Quick << Profile::Full << 1840 << 7;
        QTest::newRow("normal") << Effort::Normal << Profile::Full << 1750 << 18;
        QTest::newRow("small workspace") << Effort::Normal << Profile::Small << 1835 << 11;
    }

    void plansGetNoWorse() {
        QFETCH(Effort, effort);
        QFETCH(Profile, profile);
        QFETCH(int, mostTurns);
        QFETCH(int, leastProved);
        const std::vector<Request> requests = bundledRequests();
        QVERIFY(requests.size() >= 50);
        const SuiteTotals totals = runSuite(requests, effort, {profile, 1});
        QCOMPARE(totals.solved, int(requests.size()));
        QVERIFY2(totals.turns <= mostTurns && totals.proved >= leastProved,
                 qPrintable(QString("%1 turns, %2 proved").arg(totals.turns).arg(totals.proved)));
    }
};

SOKOSCOPE_TEST(QualityTest)

#include "quality_test.moc"
