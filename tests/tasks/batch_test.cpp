#include "formats/json/json_text.h"
#include "formats/text_file.h"
#include "support/test_registry.h"
#include "tasks/batch/batch_files.h"
#include "tasks/batch/batch_text.h"
#include "tasks/in_order.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;

class BatchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static BatchChange::Kind change(const BatchFigures& before, const BatchFigures& now,
                                    Objective objective = Objective::Turns) {
        const QString saved = compactJson(QJsonObject{{"results", QJsonArray{toJson(before)}}});
        SavedRun run = *SavedRun::ofJson(saved.toUtf8());
        run.matchWith({now.place});
        return run.compare(now, objective).kind;
    }

private slots:

    void initTestCase() {
        const QByteArray easy = "#####\n#@$.#\n#####\n";
        QVERIFY(QDir(m_folder.path()).mkdir("更多"));
        for (const auto& [name, text] :
             QList<std::pair<QString, QByteArray>>{{"a.txt", easy},
                                                   {"b.txt", "rubbish"},
                                                   {"更多/c.txt", "#####\n#@.$#\n#####\n\n" + easy},
                                                   {"README.md", "About"},
                                                   {".hidden", easy}})
            QVERIFY(!saveFile(m_folder.filePath(name), text));
    }

    void everyMapIsARowInOrder() {
        QStringList rows;
        BatchTotals totals;
        runBatch(MapCollection({m_folder.path() + '/', "missing.txt"}), {.solve = {.threads = 3}},
                 [&](const BatchRow& row) {
                     rows << row.figures.place.text() + ' ' + toJson(row)["status"].toString();
                     totals.add(row.figures);
                 });
        QCOMPARE(rows, (QStringList{"a.txt solved", "b.txt bad_input", "更多/c.txt#0 unsolvable",
                                    "更多/c.txt#1 solved", "missing.txt bad_input"}));
        QCOMPARE(describe(totals), "2 of 5 solved, 2 turns in all · Unsolvable: 1 · Bad input: 2");
    }

    void namesAreOrderedByTheirNumbers() {
        const QTemporaryDir folder;
        const QStringList names{"map-2.txt", "map-010.txt", "map-11.txt", "map-100.txt", "mapx.txt"};
        for (const QString& name : names)
            QVERIFY(!saveFile(folder.filePath(name), "rubbish"));
        const MapCollection maps({folder.path()});
        QCOMPARE(maps.count(), names.size());
        for (int index = 0; index < maps.count(); ++index)
            QCOMPARE(maps.place(index).name, names[index]);
    }

    void cancellingEndsTheRun() {
        std::atomic<bool> cancelled = false;
        int rows = 0;
        runBatch(MapCollection({m_folder.path()}), {.cancelled = &cancelled}, [&](const BatchRow&) {
            ++rows;
            cancelled = true;
        });
        QCOMPARE(rows, 1);
    }

    void comparesByTheObjective() {
        using Kind = BatchChange::Kind;
        const MapPlace place{"maps/a.txt", "a.txt"};
        const BatchFigures plan{place, Status::Solved, 10, 40, 30, true};
        QCOMPARE(change(plan, plan), Kind::Same);
        QCOMPARE(change(plan, {place, Status::Solved, 10, 41, 30, true}), Kind::Worse);
        QCOMPARE(change(plan, {place, Status::Solved, 9, 50, 30, true}), Kind::Better);
        QCOMPARE(change(plan, {place, Status::Solved, 9, 50, 30, true}, Objective::Steps), Kind::Worse);
        QCOMPARE(change(plan, {place, Status::Solved, 11, 50, 29.5, true}, Objective::Time), Kind::Better);
        QCOMPARE(change(plan, {place, Status::Solved, 5, 20, 15, false}), Kind::Worse);
        QCOMPARE(change(plan, {place, Status::Unsolvable}), Kind::Worse);
        QCOMPARE(change({place, Status::Unsolvable}, {place, Status::GaveUp}), Kind::Worse);
        QCOMPARE(change({place}, {place}), Kind::Same);
        QCOMPARE(change(plan, {{"/elsewhere/a.txt", "a.txt"}}), Kind::Worse);
        QCOMPARE(change(plan, {{"maps/b.txt", "b.txt"}}), Kind::New);
    }

    void mapsOfOneNameAreToldApartByTheirFolders() {
        const auto solved = [](const char* file, int turns) {
            return BatchFigures{{file, "01.txt"}, Status::Solved, turns};
        };
        SavedRun run = *SavedRun::ofJson(
            compactJson(QJsonObject{{"results", QJsonArray{toJson(solved("hard/01.txt", 30)),
                                                           toJson(solved("easy/01.txt", 3))}}})
                .toUtf8());
        const QList<BatchFigures> now{solved("/team/new/01.txt", 9), solved("/team/easy/01.txt", 3),
                                      solved("C:\\team\\hard\\01.txt", 30)};
        run.matchWith({now[0].place, now[1].place, now[2].place});
        QCOMPARE(run.compare(now[0], Objective::Turns).kind, BatchChange::Kind::New);
        QCOMPARE(run.compare(now[1], Objective::Turns).kind, BatchChange::Kind::Same);
        QCOMPARE(run.compare(now[2], Objective::Turns).kind, BatchChange::Kind::Same);
    }

    void deepSearchesGoOneAtATime() {
        QSet<const SolveRunner*> lanes;
        runInOrder(
            64, {.threads = 8}, Effort::Deep,
            [](int, SolveRunner& runner) {
                QThread::msleep(1);
                return &runner;
            },
            [&](int, const SolveRunner* runner) {
                lanes << runner;
                return true;
            });
        QCOMPARE(lanes.size(), 1);
    }

    void refusesAForeignSavedRun() {
        QCOMPARE(
            SavedRun::ofJson(R"({"results": [{"file": "a", "status": "solved", "turns": "1"}]})").error(),
            "Result 1 has no valid “turns”.");
        QVERIFY(SavedRun::ofJson("{\"status\": \"solved\"}").error().contains("not a run"));
        QVERIFY(SavedRun::ofJson("{\"results\": [{\"file\": \"a\", \"status\": \"solved\"}]}")
                    .error()
                    .contains("“turns”"));
    }
};

SOKOSCOPE_TEST(BatchTest)
#include "batch_test.moc"
