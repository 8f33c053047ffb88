#include "analysis/design/labellings.h"
#include "analysis/design/problems.h"
#include "formats/maps/map_caption.h"
#include "formats/maps/map_writer.h"
#include "maps/bundled.h"
#include "support/test_registry.h"
#include "tasks/solve_runner.h"

#include <QSet>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class GradedMapsTest : public QObject {
    Q_OBJECT

private slots:

    void everyMapIsDistinctAndDescribedInBothLanguages() {
        QSet<QString> seen;
        const QStringList files = bundledFiles({});
        for (const QString& file : files) {
            const Expected<MapReading> reading = readMapFile(file);
            QVERIFY2(reading && reading->faults.isEmpty() && reading->notes.isEmpty(), qPrintable(file));
            const MapFile english = inLanguage(reading->map, QLocale::English);
            const MapFile chinese = inLanguage(reading->map, QLocale::Chinese);
            QVERIFY2(!english.notes.isEmpty() && chinese.notes != english.notes, qPrintable(file));
            QVERIFY2(chinese.otherKeys.isEmpty(), qPrintable(file));
            QVERIFY2(english.plans.isEmpty() || chinese.plans != english.plans, qPrintable(file));
            seen << english.title << chinese.title << gridRows(english.grid).join('/');
        }
        QCOMPARE(seen.size(), 3 * files.size());
    }

    void thereAreFiftyGradedMaps() { QVERIFY(bundledFiles({}).filter("/level-").size() >= 50); }

    // The search for this route misses, by the prices of time, the way that it finds by those of turns.
    void leastTimeIsNoSlowerThanLeastTurns() {
        const Board board = bundledBoard(":/maps/level-3/10-oasis.txt");
        const auto secondsFor = [&board](Objective objective) {
            const Request request{board, {board.car}, ScanOptions{}, {objective}};
            return SolveRunner().solve(request).cost().seconds(request.ranking.robot);
        };
        QVERIFY(secondsFor(Objective::Time) <= secondsFor(Objective::Turns));
    }

    void eachIsWhatItsLevelSays_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("level");
        QTest::newRow("sample") << ":/maps/sample.txt" << 3;
        for (const int level : {1, 2, 3})
            for (const QString& file : bundledFiles(QString("level-%1").arg(level)))
                QTest::newRow(qPrintable(file)) << file << level;
    }

    void eachIsWhatItsLevelSays() {
        QFETCH(QString, file);
        QFETCH(int, level);
        Board board = bundledBoard(file);
        QCOMPARE(board.interior(), Grid().interior());
        QCOMPARE(board.hasLabels(), level >= 2);
        QCOMPARE(!board.bombs.empty(), level == 3);
        const std::vector<Problem> problems = problemsOf(toGrid(board));
        QCOMPARE(countOf(Severity::Note, problems), std::ssize(problems));

        SolveRunner runner({.threads = 1});
        Request request{.board = board, .returnRule = {board.car}, .budget = {Effort::Quick}};
        if (level >= 2)
            request.scan = ScanOptions{};
        Result result = runner.solve(request);
        // The claim is for the default effort; the quick one only saves time where it is enough.
        request.budget = {};
        if (result.status == Status::GaveUp)
            result = runner.solve(request);
        QVERIFY(result.plan && result.plan->returned);
        if (level >= 2)
            for (const Board& labelling : labellingsOf(board))
                QCOMPARE(runner.decideSolvable(labelling, {}).status, Status::Solved);
        board.bombs.clear();
        QCOMPARE(runner.decideSolvable(board, {}).status, level == 3 ? Status::Unsolvable : Status::Solved);
    }
};

SOKOSCOPE_TEST(GradedMapsTest)
#include "graded_maps_test.moc"
