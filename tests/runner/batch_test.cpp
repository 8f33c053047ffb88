#include "io/json_text.h"
#include "io/text_file.h"
#include "runner/batch/batch_text.h"
#include "support/test_registry.h"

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
        return SavedRun::ofJson(saved.toUtf8())->compare(now, objective).kind;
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
        runBatch(MapCollection({m_folder.path() + '/', "missing.txt"}), {.runner = {.threads = 3}},
                 [&](const BatchRow& row) {
                     rows << row.figures.place.text() + ' ' + toJson(row)["status"].toString();
                     totals.add(row.figures);
                 });
        QCOMPARE(rows, (QStringList{"a.txt solved", "b.txt bad_input", "更多/c.txt#0 unsolvable",
                                    "更多/c.txt#1 solved", "missing.txt bad_input"}));
        QCOMPARE(describe(totals), "2 of 5 solved, 2 turns in all · Unsolvable: 1 · Bad input: 2");
    }

    void cancellingEndsTheRun() {
        std::atomic<bool> cancelled = false;
        int rows = 0;
        runBatch(MapCollection({m_folder.path()}), {.runner = {.cancelled = &cancelled}},
                 [&](const BatchRow&) {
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

    void refusesAForeignSavedRun() {
        QVERIFY(SavedRun::ofJson("{\"status\": \"solved\"}").error().contains("not a run"));
        QVERIFY(SavedRun::ofJson("{\"results\": [{\"file\": \"a\", \"status\": \"solved\"}]}")
                    .error()
                    .contains("not a run"));
    }
};

SOKOSCOPE_TEST(BatchTest)
#include "batch_test.moc"
