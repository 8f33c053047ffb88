#include "cli_run.h"
#include "formats/text_file.h"
#include "support/test_registry.h"
#include "tasks/mock_command.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class BatchDuelTest : public QObject {
    Q_OBJECT

private slots:

    void batchPrintsATableCsvAndJson() {
        const QTemporaryDir maps;
        QVERIFY(!saveFile(maps.filePath("a,b.txt"), "#####\n#@$.#\n#####\n"));
        QCOMPARE(runCli({"batch", maps.path()}).status, 0);
        QVERIFY(!saveFile(maps.filePath("bad.txt"), "#####\n#@$.-\n#####\n"));
        const CliRun run = runCli({"batch", maps.path(), "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["results"][0]["plan"]["path"], "rL");
        QCOMPARE(run.json()["results"][1]["file"], maps.filePath("bad.txt"));
        QCOMPARE(run.json()["results"][1]["status"], "bad_input");
        QVERIFY(runCli({"batch", maps.path(), "--csv"}).out.contains("a,b.txt\",0,solved,1,2,"));
        QVERIFY(runCli({"batch", maps.path()}).out.contains("bad.txt:2: The border has a hole"));
    }

    void aSavedRunIsAGate() {
        const QTemporaryDir maps;
        QVERIFY(!saveFile(maps.filePath("a.txt"), "######\n#@$.-#\n######\n"));
        QVERIFY(!saveFile(maps.filePath("b.txt"), "#####\n#@.$#\n#####\n"));
        const QByteArray saved = runCli({"batch", maps.path(), "--json"}).out.toUtf8();
        QCOMPARE(runCli({"batch", maps.path(), "--compare", "-"}, saved).status, 0);
        QVERIFY(!saveFile(maps.filePath("a.txt"), "######\n#@$-.#\n######\n"));
        const CliRun run = runCli({"batch", maps.path(), "--compare", "-", "--json"}, saved);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["worse"].toArray().size(), 1);
        QCOMPARE(run.json()["worse"][0]["before"]["steps"], 2);
        QCOMPARE(run.json()["worse"][0]["after"]["steps"], 4);
        QCOMPARE(runCli({"batch", maps.path(), "--compare", "-"}, "{\"results\": []}").status, 2);
    }

    void aDuelWithTheExampleComesBackWithOneBoxAndOneBomb() {
        const QTemporaryDir folder;
        const CliRun run = runCli({"duel", "--solver", naiveCommand(), "--count", "2", "--seed", "1", "--out",
                                   folder.filePath("发现 1"), "--timeout", "30", "--json"});
        QCOMPARE(run.status, 1);
        const QJsonArray findings = run.json()["findings"].toArray();
        QCOMPARE(findings.size(), 2);
        for (const auto& item : findings) {
            const QJsonValue finding = item;
            QCOMPARE(finding["kind"], "false_no_solution");
            const QString map = *readTextFile(finding["file"].toString());
            QCOMPARE(map.count('$'), 1);
            QCOMPARE(map.count('*'), 1);
            QCOMPARE(runCli({"solve", finding["file"].toString()}).status, 0);
        }
    }

    void aDuelSaysWhatItCannotUse() {
        const QByteArray map = "#####\n#@$.#\n#####\n";
        QVERIFY(runCli({"duel", "-", "--solver", "x", "--labels"}, map).err.contains("no labels"));
        QVERIFY(runCli({"duel", "-", "--solver", "x {MAP}"}, map).err.contains("{map}"));
    }

    void aCleanDuelExitsWithZero() {
        const CliRun run = runCli({"duel", "-", "--solver", mockCommand("echo r"), "--timeout", "30"},
                                  "#####\n#@$.#\n#####\n");
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("1 of 1 passed"));
        QCOMPARE(runCli({"duel", "-", "--solver", mockCommand("echo r")}, "no map").status, 2);
    }
};

SOKOSCOPE_TEST(BatchDuelTest)
#include "batch_duel_test.moc"
