#include "support/test_registry.h"
#include "tasks/solve_runner.h"
#include "tasks/worker_pool.h"

#include <QTest>

#include <latch>
#include <stdexcept>

using namespace sokoscope;

class WorkerPoolTest : public QObject {
    Q_OBJECT

private slots:

    void runsMoreTasksAtOnceThanThereAreCores() {
        const int count = 2 * coreCount() + 20;
        std::latch allBegun(count);
        std::atomic<int> sum = 0;
        runAtOnce(count, [&](int index) {
            allBegun.arrive_and_wait();
            sum += index + 1;
        });
        QCOMPARE(sum.load(), count * (count + 1) / 2);
    }

    void throwsWhatATaskThrew() {
        const auto task = [](int index) {
            if (index == 2)
                throw std::runtime_error("two");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, runAtOnce(3, task));
    }
};

SOKOSCOPE_TEST(WorkerPoolTest)
#include "worker_pool_test.moc"
