#include "planner/planner.h"
#include "planner/random_requests.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <thread>

using namespace sokoscope;
using namespace sokoscope::test;

class FacadeTest : public QObject {
    Q_OBJECT

    static Request busyRequest() {
        const Board board = boardOf("################/#----#-----#---#/#-$--#--.--#-.-#/#----#-----#---#/"
                                    "#-*--####--#####/#------$-------#/"
                                    "#@--#-----*--$-#/#---#--###-----#/#-$-#--#.#--#--#/#------###--#.-#/"
                                    "#--------------#/################",
                                    "0123", "2031");
        return {board, {board.car}};
    }

    struct Recorder : Observer {
        std::vector<Plan> plans;
        int samples = 0;
        int openPhases = 0;
        std::uint64_t work = 0;

        void phaseBegan(Phase) override { ++openPhases; }

        void phaseEnded(Phase, const Counters& counters) override {
            --openPhases;
            work = counters.work;
        }

        void improved(const Plan& plan) override { plans.push_back(plan); }

        void sampled(const Board&, std::optional<PruneRule>) override { ++samples; }
    };

    struct StopAfter : StopSignal {
        int pollsLeft = 0;

        bool shouldStop() override { return pollsLeft-- <= 0; }
    };

    struct BackwardsOnThreads : ParallelFor {
        int calls = 0;

        void run(int count, Task task, void* context) override {
            ++calls;
            const auto everyOther = [=](int from) {
                for (int index = from; index >= 0; index -= 2)
                    task(context, index);
            };
            std::thread other(everyOther, count - 1);
            everyOther(count - 2);
            other.join();
        }
    };

private slots:

    void threadsAndObserversChangeNothing() {
        Request request = busyRequest();
        request.budget = {Effort::Deep, 40'000'000};
        const Result alone = solve(request, testHost());
        BackwardsOnThreads threads;
        Recorder recorder;
        Host host = testHost();
        host.threads = &threads;
        host.observer = &recorder;
        const Result shared = solve(request, host);
        QVERIFY(threads.calls > 10);
        QCOMPARE(shared.work, alone.work);
        QCOMPARE(shared.plan->path, alone.plan->path);
        QCOMPARE(shared.plan->lowerBound, alone.plan->lowerBound);
    }

    void observerSeesEverBetterLegalPlans() {
        const Request request = busyRequest();
        Recorder recorder;
        Host host = testHost();
        host.observer = &recorder;
        const Result result = solve(request, host);
        QCOMPARE(recorder.plans.back().path, result.plan->path);
        QCOMPARE(recorder.openPhases, 0);
        QCOMPARE(recorder.work, result.work);
        QVERIFY(recorder.samples > 20 && recorder.samples < 5000);
        for (std::size_t index = 0; index < recorder.plans.size(); ++index) {
            QVERIFY(!replay(request.board, recorder.plans[index].path.view(), request.returnRule).fault);
            QVERIFY(index == 0 ||
                    request.ranking.isBetter(recorder.plans[index].cost, recorder.plans[index - 1].cost));
        }
    }

    void stopKeepsTheBestSoFar() {
        Request request = busyRequest();
        request.budget.untilStopped = true;
        StopAfter stop;
        Host host = testHost();
        host.stop = &stop;
        QCOMPARE(solve(request, host).reason->code, ReasonCode::Cancelled);
        stop.pollsLeft = 50;
        const Result result = solve(request, host);
        QVERIFY(result.plan && !result.plan->optimal);
        QVERIFY(result.work < 52 * 100'000);
    }

    void untilStoppedGoesPastTheEffort() {
        Request request = busyRequest();
        request.budget.effort = Effort::Quick;
        const Result quick = solve(request, testHost());
        request.budget.untilStopped = true;
        StopAfter stop;
        stop.pollsLeft = 400;
        Host host = testHost();
        host.stop = &stop;
        const Result longer = solve(request, host);
        QVERIFY(stop.pollsLeft < 0);
        QVERIFY(longer.plan->lowerBound > quick.plan->lowerBound);
        QVERIFY(!request.ranking.isBetter(quick.plan->cost, longer.plan->cost));
    }

    void anyWorkspaceIsSafeAndNoneGivesAFalseProof() {
        Request request = busyRequest();
        request.budget.effort = Effort::Quick;
        for (std::size_t bytes = 0; bytes < 300'000; bytes += bytes / 4 + 7) {
            std::vector<std::byte> workspace(bytes + 1, std::byte{0xA5});
            const Result result = solve(request, {std::span(workspace).subspan(1)});
            QVERIFY(result.status == Status::Solved ||
                    (result.status == Status::GaveUp && bytes < workspaceBytes(Profile::Small, {})));
        }
    }

    void pinsMustJoinEqualLabels() {
        Request request = busyRequest();
        request.pins[0] = 0;
        QCOMPARE(solve(request, testHost()).reason->code, ReasonCode::PinMismatch);
    }

    void bombOpensTheWayHomeAfterTheLastDelivery() {
        const Board board = boardOf("#########/#@$.-*#-#/#########");
        const Result result = solve({board, {Cell(7, 1)}}, testHost());
        QCOMPARE(result.plan->path.view(), "rRRrRR");
        QVERIFY(result.plan->returned && result.plan->optimal);
    }
};

SOKOSCOPE_TEST(FacadeTest)

#include "facade_test.moc"
