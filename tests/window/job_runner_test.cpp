#include "document/job_runner.h"
#include "support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace sokoscope;

class JobRunnerTest : public QObject {
    Q_OBJECT

    static void waitForStop(const Job& job) {
        while (!job.stopRequested())
            QThread::msleep(1);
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
