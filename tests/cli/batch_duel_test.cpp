#include "cli_run.h"
#include "formats/text_file.h"
#include "support/test_registry.h"
#include "tasks/mock_command.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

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

    void jsonIsAsciiAndSoSurvivesAnyShell() {
        const QTemporaryDir maps;
        const QString file = maps.filePath("华南𠮷.txt");
        QVERIFY(!saveFile(file, "title: 初赛\n#####\n#@$.#\n#####\n"));
        const QList<QStringList> commands{{"batch", file, "--json"},
                                          {"convert", file, "--json", "--to", "sokoscope"},
                                          {"convert", file, "--to", "json"},
                                          {"set", "make", file, "--title", "华南", "--json"}};
        for (const QStringList& command : commands) {
            const CliRun run = runCli(command);
            QVERIFY2(run.json()["format"] == 1 && run.out.contains("\\u"), qPrintable(run.out + run.err));
            QCOMPARE(run.out.toUtf8().size(), run.out.size());
        }
        const CliRun saved = runCli(commands.first());
        QCOMPARE(saved.json()["results"][0]["file"], file);
        // As Windows PowerShell saves it.
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(runCli({"batch", file, "--compare", "-"}, utf16.encode(saved.out)).status, 0);
    }

    void everyCommandSaysThatMemoryRanShort() {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
        const QTemporaryDir maps;
        const QString file = maps.filePath("a.txt");
        QVERIFY(!saveFile(file, "######\n#@$-.#\n######\n"));
        for (const char* command : {"solve", "batch", "explain", "export"}) {
            const QStringList arguments{command, file, "--effort", "deep"};
            QProcess process;
            process.setChildProcessModifier([] {
                const rlimit gibibyte{1 << 30, 1 << 30};
                setrlimit(RLIMIT_DATA, &gibibyte);
            });
            process.start(SOKOSCOPE_CLI, arguments);
            const CliRun run = finishCli(process);
            QVERIFY2(run.status == 0 && run.err.contains("Memory ran short"), command);
            QVERIFY(!runCli(arguments).err.contains("Memory ran short"));
        }
#else
        QSKIP("Memory cannot be limited here.");
#endif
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
