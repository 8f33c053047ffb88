#include "analysis/search_memory.h"
#include "document/job_runner.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <algorithm>
#include <deque>

using namespace sokoscope;

class JobRunnerTest : public QObject {
    Q_OBJECT

    static void waitForStop(const Job& job) {
        while (!job.stopRequested())
            QThread::msleep(1);
    }

    /// Starts jobs that hold a thread until they are stopped, more of them than the pool has threads.
    template <class... Group>
    static std::deque<JobRunner> startEndlessJobs(QSemaphore& begun, Group&... group) {
        std::deque<JobRunner> runners;
        for (int count = 0; count < QThread::idealThreadCount() + 10; ++count)
            runners.emplace_back(group...).start(
                [&begun](const Job& job) {
                    begun.release();
                    waitForStop(job);
                    return 0;
                },
                [](int /*value*/) {});
        return runners;
    }

private slots:

    void dropsAllThatAStaleJobReports() {
        QList<int> heard;
        QSemaphore posted;
        JobRunner runner;
        const auto hear = [&heard](int value) { heard << value; };
        runner.start(
            [&](const Job& job) {
                job.post([hear] { hear(1); });
                posted.release();
                waitForStop(job);
                return 2;
            },
            hear);
        posted.acquire();
        runner.start(
            [hear](const Job& job) {
                job.post([hear] { hear(3); });
                return 4;
            },
            hear);
        QTRY_VERIFY(!runner.isRunning());
        QCOMPARE(heard, QList({3, 4}));
    }

    void aStoppedJobStillGivesItsResult() {
        int result = 0;
        JobRunner runner;
        runner.start(
            [](const Job& job) {
                waitForStop(job);
                return 7;
            },
            [&result](int value) { result = value; });
        runner.stop();
        QTRY_COMPARE(result, 7);
    }

    void aHiddenTabsJobWaitsUntilItIsShown() {
        QList<int> heard;
        const auto hear = [&heard](int value) { heard << value; };
        JobGroup tab;
        JobRunner hidden(tab);
        JobRunner panel;
        hidden.start([](const Job& /*job*/) { return 1; }, hear);
        for (const int value : {2, 3}) {
            panel.start([value](const Job& /*job*/) { return value; }, hear);
            QTRY_VERIFY(!panel.isRunning());
        }
        tab.setInFront(true);
        QTRY_COMPARE(heard, QList({2, 3, 1}));
    }

    void theFrontTabGetsTheNextFreeThread() {
        QSemaphore begun;
        std::deque<JobRunner> panels = startEndlessJobs(begun);
        begun.acquire();
        JobGroup tab;
        tab.setInFront(true);
        JobRunner front(tab);
        front.start([](const Job& /*job*/) { return 0; }, [](int /*value*/) {});
        panels.front().stop();
        QTRY_VERIFY(!front.isRunning());
    }

    void longJobsOfAHiddenTabGoOnAndHoldNobodyUp() {
        QSemaphore begun;
        JobGroup before;
        before.setInFront(true);
        const std::deque<JobRunner> searches = startEndlessJobs(begun, before);
        before.setInFront(false);
        QTRY_COMPARE(begun.available(), static_cast<int>(searches.size()));

        JobGroup tab;
        tab.setInFront(true);
        JobRunner front(tab);
        front.start([](const Job& /*job*/) { return 0; }, [](int /*value*/) {});
        QTRY_VERIFY(!front.isRunning());
        QVERIFY(std::ranges::all_of(searches, &JobRunner::isRunning));
    }

    void saysThatASearchHadTooLittleMemory() {
        JobRunner runner;
        const QSignalSpy reported(&JobFailures::instance(), &JobFailures::reported);
        for (const std::size_t wanted : {4096, 8192}) {
            std::size_t lent = 0;
            runner.start([wanted](const Job& /*job*/) { return SearchMemory(4096).lend(wanted).size(); },
                         [&lent](std::size_t size) { lent = size; });
            QTRY_COMPARE(lent, 4096U);
            QCOMPARE(reported.size(), wanted > lent ? 1 : 0);
        }
    }

    void survivesRunningOutOfMemory() {
        JobRunner runner;
        const QSignalSpy failed(&JobFailures::instance(), &JobFailures::reported);
        runner.start([](const Job& /*job*/) -> int { throw std::bad_alloc(); }, [](int /*value*/) {});
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(!runner.isRunning());
    }
};

SOKOSCOPE_TEST(JobRunnerTest)
#include "job_runner_test.moc"
