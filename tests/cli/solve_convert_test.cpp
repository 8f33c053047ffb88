#include "cli_run.h"
#include "formats/maps/map_reader.h"
#include "formats/text_file.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace sokoscope;
using namespace sokoscope::test;

class SolveConvertTest : public QObject {
    Q_OBJECT

    const QByteArray m_room = "########\n#------#\n#@$--.-#\n#-$--.-#\n#------#\n########\n";

    CliRun solveRoom(const QString& options) const {
        return runCli(("solve - --json " + options).split(' ', Qt::SkipEmptyParts), m_room);
    }

private slots:

    void printsThePlanForScriptsAndForPeople() {
        const QByteArray map = "######\n#@$-.#\n######\n";
        const CliRun run = runCli({"solve", "-", "--json"}, map);
        const QJsonValue json = run.json();
        QCOMPARE(run.status, 0);
        QCOMPARE(json["format"], 1);
        QCOMPARE(json["status"], "solved");
        QVERIFY(json["reason"].isNull() && json["time_ms"].isDouble());
        QCOMPARE(json["turns"], 1);
        QCOMPARE(json["steps"], 4);
        QCOMPARE(json["delivered"], 1);
        QCOMPARE(json["pairing"], QJsonArray{0});
        QCOMPARE(json["plan"]["path"], "rrLL");
        QCOMPARE(json["plan"]["returned"], true);
        const QString text = runCli({"solve", "-"}, map).out;
        QVERIFY2(text.contains("# @ $ - . #") && text.contains("rrLL") && text.contains("0→0"),
                 qPrintable(text));
    }

    void theReportSaysWhatIsProved() {
        QVERIFY(runCli({"solve", "-"}, "######\n#@$-.#\n######\n").out.contains("1 turn, 4 steps, about"));
        QVERIFY(runCli({"solve", "-"}, m_room).out.contains("The plan is proved best."));
        QVERIFY(runCli({"solve", "-", "--box-labels", "1,2", "--exit-labels", "2,1", "--scan"}, m_room)
                    .out.contains("The plan after recognition is proved best."));
    }

    void theReportListsMoreBoxesThanRows() {
        const QString text = runCli({"solve", "-"}, "############\n#@$.$.$.$.-#\n############\n").out;
        QVERIFY2(text.contains("box 3 at (8, 1)") && text.contains("exit 3 at (9, 1)"), qPrintable(text));
    }

    void returnHeadingAndRobotAreHonoured() {
        const QByteArray map = "######\n#@$-.#\n######\n";
        const QJsonValue json = runCli({"solve", "-", "--json", "--return", "none", "--heading", "left",
                                        "--cell-time", "1", "--turn-time", "0.25"},
                                       map)
                                    .json();
        QCOMPARE(json["plan"]["path"], "rr");
        QCOMPARE(json["turns"], 1);
        QCOMPARE(json["robot_seconds"], 2.5);
        QCOMPARE(runCli({"solve", "-", "--json", "--return", "4,1"}, map).json()["plan"]["path"], "rrR");
    }

    void noPlanExitsWithOneAndAReason() {
        const CliRun run = runCli({"solve", "-", "--json"}, "#####\n#@.$#\n#####\n");
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["status"], "unsolvable");
        QVERIFY(run.json()["reason"]["cells"].toArray().contains(QJsonArray{3, 1}));
        QVERIFY(run.json()["reason"]["message"].toString().contains("(3, 1)"));
    }

    void labelsSwitchRecognitionOn() {
        const QJsonValue json = solveRoom("--box-labels 0,? --exit-labels 7,0").json();
        QCOMPARE(json["recognition"]["stops"].toArray().size(), 4);
        QCOMPARE(json["pairing"], (QJsonArray{1, 0}));
        const QString drive = json["recognition"]["path"].toString() + json["plan"]["path"].toString();
        QCOMPARE(json["steps"], drive.size());
        QVERIFY(!solveRoom("--box-labels 0,7 --exit-labels 7,0 --no-scan").json()["recognition"].isObject());
        QCOMPARE(solveRoom("--box-labels ?,? --exit-labels 7,0").json()["status"], "needs_rescan");
    }

    void ranksAndPinsPairings() {
        const QJsonArray candidates = solveRoom("--candidates 8").json()["candidates"].toArray();
        QCOMPARE(candidates.size(), 2);
        QVERIFY(candidates[0]["turns"].toInt() <= candidates[1]["turns"].toInt());
        QVERIFY(candidates[0]["pairing"] != candidates[1]["pairing"]);
        QCOMPARE(solveRoom("--pin 0:1").json()["pairing"], (QJsonArray{1, 0}));
        QCOMPARE(solveRoom("--pin 0:0").json()["pairing"], (QJsonArray{0, 1}));
    }

    void interruptPrintsWhatThereIs() {
#ifdef Q_OS_UNIX
        QProcess process;
        // Until the program catches the signal it ignores it, so it can be sent again and again.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_IGN); });
        process.start(SOKOSCOPE_CLI, {"solve", "-", "--json", "--time-limit", "3600"});
        process.write(
            "################\n#--------------#\n#-$-$-$-$-$--*-#\n#--------------#\n#--#--#--#--#--#\n"
            "#-.-.-.-.-.--*-#\n#--------------#\n#--#--#--#--#--#\n#-$-$-$-$-$--*-#\n#--------------#\n"
            "#-.-.-.-.-.----#\n################\n");
        process.closeWriteChannel();
        QVERIFY(process.waitForStarted());
        for (int tries = 0; tries < 1000 && !process.waitForFinished(100); ++tries)
            kill(pid_t(process.processId()), SIGINT);
        const CliRun run = finishCli(process);
        QVERIFY(run.json()["status"] == "solved" || run.json()["reason"]["code"] == "cancelled");
#else
        QSKIP("Only a console can send Ctrl+C here.");
#endif
    }

    void faultsNameTheFileAndLine() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("华南 2.txt"), "Title\n#####\n#@$Q#\n#####\n"));
        const CliRun run = runCli({"solve", folder.filePath("华南 2.txt")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("华南 2.txt:3: The symbol “Q” at (3, 1)"), qPrintable(run.err));
    }

    void convertsAndSaysWhatItGuessed() {
        const CliRun run =
            runCli({"convert", "-", "--to", "grid"}, "{1,1,1,1,1},\n{1,0,3,2,1},\n{1,1,1,1,1}");
        QCOMPARE(run.out, "#####\n#@$.#\n#####\n");
        QVERIFY(run.err.contains("starts at (1, 1)") && run.err.contains("numbers-swapped"));
        QCOMPARE(runCli({"convert", "-", "--to", "letters", "--no-car"}, run.out.toUtf8()).out,
                 "#####\n#.BT#\n#####\n");
        QVERIFY(runCli({"convert", "-"}, m_room + '\n' + m_room).err.contains("--map-index"));
    }

    void convertNeverOverwritesItsSource() {
        const QTemporaryDir folder;
        const QString source = folder.filePath("level.c");
        QVERIFY(!saveFile(source, m_room));
        QCOMPARE(runCli({"convert", source, "--to", "json", "--out", folder.filePath("./level.c")}).status,
                 2);
        QCOMPARE(*readFileBytes(source), m_room);
        QCOMPARE(runCli({"convert", source, "--to", "json", "--out", folder.filePath("level.json")}).status,
                 0);
        QCOMPARE(readMapFile(folder.filePath("level.json"))->map, readMapFile(source)->map);
    }
};

SOKOSCOPE_TEST(SolveConvertTest)
#include "solve_convert_test.moc"
