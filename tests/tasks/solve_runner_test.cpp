#include "support/boards.h"
#include "support/test_registry.h"
#include "tasks/solve_runner.h"
#include "tasks/thread_team.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SolveRunnerTest : public QObject {
    Q_OBJECT

    const Request m_request{
        .board = boardOf("###########/#----#----#/#-*--#-$-.#/#@-*-#-$-.#/#----#----#/###########"),
        .returnRule = {Cell(1, 3)}};

private slots:

    void theTeamRunsEachIndexOnce() {
        ThreadTeam team(4);
        for (int round = 0; round < 2000; ++round) {
            std::vector<int> calls(round % 17);
            team.run(
                int(calls.size()), [](void* context, int index) { ++static_cast<int*>(context)[index]; },
                calls.data());
            QCOMPARE(calls, std::vector<int>(round % 17, 1));
        }
    }

    void theTeamWakesFromSleepAndWorksSideBySide() {
        ThreadTeam team(2);
        for (int round = 0; round < 3; ++round) {
            // Each task waits for the other, so one thread alone would never finish.
            std::atomic<int> arrived = 0;
            team.run(
                2,
                [](void* context, int) {
                    auto& count = *static_cast<std::atomic<int>*>(context);
                    for (++count; count < 2;)
                        std::this_thread::yield();
                },
                &arrived);
            QCOMPARE(arrived, 2);
            QTest::qSleep(5);
        }
    }

    void theAnswerDoesNotDependOnThreads() {
        const Plan alone = SolveRunner({.threads = 1}).solve(m_request).plan.value_or(Plan{});
        QCOMPARE(replay(m_request.board, alone.path.view(), m_request.returnRule).fault, std::nullopt);
        QCOMPARE(SolveRunner({.threads = 3}).solve(m_request).plan.value_or(Plan{}).path, alone.path);
    }

    void theWorkspaceIsExactlyTheProfiles() {
        SolveRunner runner;
        QCOMPARE(runner.host(Effort::Normal).workspace.size(), workspaceBytes(Profile::Full, Effort::Normal));
        QCOMPARE(runner.host(Effort::Quick).workspace.size(), workspaceBytes(Profile::Full, Effort::Quick));
        QVERIFY(!runner.ranShortOfMemory());
    }

    void stopsByFlagOrByClock() {
        std::atomic<bool> cancelled = false;
        SolveRunner runner({.timeLimit = std::chrono::hours(1), .cancelled = &cancelled});
        StopSignal& stop = *runner.host(Effort::Quick).stop;
        QVERIFY(!stop.shouldStop());
        cancelled = true;
        QVERIFY(stop.shouldStop());
        QVERIFY(SolveRunner({.timeLimit = std::chrono::hours(0)}).host(Effort::Quick).stop->shouldStop());
    }

    void aTimeLimitDoesNotCutTheCandidates() {
        const Request request{boardOf("########/#------#/#@$--.-#/#-$--.-#/#------#/########")};
        const Result result = SolveRunner().solve(request);
        SolveRunner hurried({.timeLimit = std::chrono::hours(0)});
        const std::vector<Candidate> ranked = hurried.rankPairings(request, result, 2);
        QCOMPARE(ranked.size(), 2U);
        QCOMPARE(ranked[1].status, Status::Solved);
    }
};

SOKOSCOPE_TEST(SolveRunnerTest)
#include "solve_runner_test.moc"
