#include "cli/cli_run.h"
#include "formats/text_file.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class CheckGenerateTest : public QObject {
    Q_OBJECT

private slots:

    void aSoundMapPasses() {
        const CliRun run = runCli({"check", "-", "--json"}, "#########\n#@*#-$.-#\n#########\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["problems"], QJsonArray());
        QCOMPARE(run.json()["verdict"]["turns"], 1);
        QCOMPARE(run.json()["bombs_needed"]["at_least"], 1);
        QCOMPARE(run.json()["bombs"][0]["role"], "needed");
    }

    void checkJudgesTheBoardThatSolveSolves() {
        const QByteArray map = "######\n#@$-.#\n######\n";
        QCOMPARE(runCli({"check", "-", "--json", "--heading", "up"}, map).json()["verdict"]["turns"], 2);
    }

    void ourOwnJsonIsReadAsTheMapsInIt() {
        const CliRun made = runCli({"generate", "--boxes", "2", "--labels", "--json"});
        const CliRun read = runCli({"convert", "-", "--to", "sokoscope", "--json"}, made.out.toUtf8());
        QCOMPARE(read.err, "");
        QCOMPARE(read.json()["text"], made.json()["maps"][0]["text"]);
        QCOMPARE(runCli({"convert", "-", "--to", "sokoscope"}, read.out.toUtf8()).out,
                 read.json()["text"].toString());
        const CliRun solved = runCli({"solve", "-", "--effort", "quick", "--json"}, read.out.toUtf8());
        QVERIFY(solved.json()["recognition"]["end_map"].isArray());
        const CliRun refused = runCli({"convert", "-"}, solved.out.toUtf8());
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("It holds the result of a solve"));
    }

    void aMapWithoutItsCarIsJudgedFromTheDefaultCell() {
        const CliRun made =
            runCli({"generate", "--keep", "-", "--no-car", "--boxes", "1", "--no-new-walls", "--json"},
                   "########\n#-----@#\n#------#\n#------#\n#------#\n#------#\n#------#\n########\n");
        const QJsonValue solved = runCli({"solve", "-", "--json"}, made.out.toUtf8()).json();
        QCOMPARE(solved["car"], (QJsonArray{1, 6}));
        QCOMPARE(solved["steps"], made.json()["maps"][0]["steps"]);
    }

    void aFaultIsAProblemButRubbishIsBadInput() {
        const CliRun run = runCli({"check", "-", "--json"}, "######\n#@$--#\n#----#\n######\n");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["problems"][0]["code"], "counts_differ");
        QCOMPARE(run.json()["problems"][0]["cells"][0], (QJsonArray{2, 1}));
        QCOMPARE(runCli({"check", "-"}, "hello\n").status, 2);
    }

    void anUnfairMapFailsOnlyOverAllLabellings() {
        const QByteArray map = "#######\n#@$-.-#\n#-----#\n#-$-.-#\n#-----#\n#######\n";
        QCOMPARE(runCli({"check", "-"}, map).status, 0);
        const CliRun run = runCli({"check", "-", "--all-labellings", "--json"}, map);
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["labellings"][0]["status"], "solved");
        QCOMPARE(run.json()["labellings"][1]["exit_labels"], (QJsonArray{"1", "0"}));
        QCOMPARE(run.json()["labellings"][1]["status"], "unsolvable");
        QCOMPARE(run.json()["problems"][0]["code"], "unfair");
    }

    void generateWritesBareGridsThatSolve() {
        const QTemporaryDir folder;
        const QDir out(folder.filePath("new/地图"));
        QCOMPARE(
            runCli({"generate", "--boxes", "2", "--turns", "12..20", "--count", "2", "--out", out.path()})
                .status,
            0);
        QCOMPARE(out.entryList(QDir::Files), (QStringList{"map-001.txt", "map-002.txt"}));
        const QString text = *readTextFile(out.filePath("map-001.txt"));
        QCOMPARE(text.size(), 12 * 17);
        QCOMPARE(runCli({"generate", "--boxes", "2", "--turns", "12..20"}).out.trimmed(), text.trimmed());
        const int turns = runCli({"solve", out.filePath("map-002.txt"), "--json"}).json()["turns"].toInt();
        QVERIFY(turns >= 12 && turns <= 20);
    }

    void generateNamesWhatIsWrong() {
        for (const QStringList& words :
             {QStringList{"--turns", "25-45"}, {"--turns", "9..8"}, {"--need-bombs"}, {"--boxes", "11"}}) {
            const CliRun run = runCli(QStringList{"generate"} + words);
            QCOMPARE(run.status, 2);
            QVERIFY(run.out.isEmpty() && !run.err.isEmpty());
        }
        QCOMPARE(
            runCli({"generate", "--boxes", "1", "--keep", "-"}, "######\n#@-.$#\n#----#\n######\n").status,
            1);
    }
};

SOKOSCOPE_TEST(CheckGenerateTest)
#include "check_generate_test.moc"
