#include "small_patterns.h"
#include "support/test_registry.h"
#include "tasks/puzzles/puzzle_runner.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope::puzzles;
using namespace sokoscope::test;

class PatternCacheTest : public QObject {
    Q_OBJECT

    QString fileName() const { return m_folder.filePath("cache/patterns.bin"); }

    /// As a new run of the program would.
    bool loadingBuilds() {
        PatternCache cache(fileName(), smallPartition());
        bool built = false;
        const PatternCache::Loaded loaded = cache.load([&](double) { return built = true; });
        m_alwaysRight &= loaded.databases->checksum() == smallPatterns().checksum() && !loaded.saveFailure;
        return built;
    }

    QTemporaryDir m_folder;
    bool m_alwaysRight = true;

private slots:

    void init() { QFile::remove(fileName()); }

    void aDamagedFileIsRebuilt() {
        QVERIFY(loadingBuilds());
        QVERIFY(!loadingBuilds());
        QFile file(fileName());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() / 2));
        const char byte = file.peek(1).at(0);
        QVERIFY(file.putChar(static_cast<char>(byte ^ 4)));
        file.close();
        QVERIFY(loadingBuilds());
        QVERIFY(file.resize(file.size() - 1));
        QVERIFY(loadingBuilds());
        QVERIFY(!loadingBuilds());
        QVERIFY(m_alwaysRight);
    }

    void aCancelledBuildLeavesNothing() {
        PatternCache cache(fileName(), smallPartition());
        double built = 0;
        const PuzzleRun run = runPuzzle(
            scrambledFifteen(FifteenGoal::BlankLast, 1, 10), Algorithm::IdaStar,
            {.shouldStop = [&] { return built > 0.2; }}, [&](double fraction) { built = fraction; }, cache);
        QCOMPARE(run.solution.ending, Ending::Cancelled);
        QVERIFY(built < 0.5);
        QVERIFY(!QFile::exists(fileName()));
    }

    void aCacheThatCannotBeWrittenOnlyWarns() {
        PatternCache cache(m_folder.path(), smallPartition());
        const PuzzleRun run = runPuzzle(
            scrambledFifteen(FifteenGoal::BlankLast, 1, 10), Algorithm::IdaStar, {}, [](double) {}, cache);
        QVERIFY(run.solution.solved());
        QVERIFY(run.warning.contains("built again"));
    }
};

SOKOSCOPE_TEST(PatternCacheTest)
#include "pattern_cache_test.moc"
