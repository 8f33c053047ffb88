#include "cli_run.h"
#include "formats/text_file.h"
#include "support/depot.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class VerifyLogTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const QString& name, const QString& text) const {
        return saveFile(m_folder.filePath(name), text.toUtf8()) ? QString() : m_folder.filePath(name);
    }

    CliRun verify(const QString& log, const QStringList& options = {}) const {
        return runCli(QStringList{"verify", fileOf("map.txt", depotFrame()), "--path-file",
                                  fileOf("run.log", log), "--return", "none", "--effort", "quick", "--json"} +
                      options);
    }

private slots:

    void theLastRunIsTakenUnlessAnotherIsAskedFor() {
        const QString log =
            linesOf("<PATH,{y},{x}>", depotWaypoints.first(3)) + "RESET\n" + linesOf("<PATH,{y},{x}>");
        const CliRun last = verify(log);
        QCOMPARE(last.status, 0);
        QCOMPARE(last.json()["runs"], 2);
        QCOMPARE(last.json()["seconds"].toDouble(), 19 * 0.4 + 4);
        QVERIFY(last.err.contains("2 runs, and the last was taken, from line 5"));
        QCOMPARE(verify(log, {"--run-index", "0"}).json()["path"], "UURRRRRR");
        QCOMPARE(verify(log, {"--run-index", "2"}).status, 2);
    }

    void aTornPathIsRepairedFromWhereItEnds() {
        const CliRun run = verify(
            linesOf("<PATH,{y},{x}>", depotWaypoints.first(4)) + "<PATH,3,\n<PATH,7,13>", {"--repair"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["cut"]["line"], 5);
        QCOMPARE(run.json()["repair"]["kept"], 9);
        QVERIFY(run.err.contains("run.log:5:"));
    }

    void textThatIsNoPathGetsNoVerdict() {
        const CliRun run = verify("Segmentation fault");
        QCOMPARE(run.status, 2);
        QVERIFY(run.err.contains("No path was found"));
        QVERIFY(run.json()["reason"].isUndefined());
    }

    void aPatternPicksTheWaypoints() {
        QCOMPARE(verify(linesOf("{x}~{y}"), {"--path-pattern", R"((?<x>\d+)~(?<y>\d+))"}).status, 0);
        QVERIFY(verify("RR", {"--path-pattern", "x"}).err.contains("--path-pattern: "));
    }

    void aSlantedLegMustBeClear() {
        const CliRun run = verify("(1,6)\n(1,4)\n(7,3)");
        QCOMPARE(run.json()["reason"], "not_clear");
        QCOMPARE(run.json()["step"], 3);
        QCOMPARE(run.json()["line"], 3);
        QVERIFY(run.json()["message"].toString().contains("would touch (5, 3)"));
    }

    void theFrameOnWhichThePathWorksIsNamed() {
        const CliRun run = verify(depotFrame() + depotFrame() + depotFrameWithoutWall() +
                                  linesOf("<PATH,{y},{x}>", waypointsThroughWall));
        const QJsonValue cause = run.json()["causes"][0];
        QCOMPARE(run.json()["reason"], "wall");
        QCOMPARE(cause["code"], "other_frame");
        QCOMPARE(cause["map_index"], 2);
        QVERIFY(
            cause["message"].toString().contains("works on frame 3, in line 30, which differs at (5, 3)"));
        QVERIFY(run.err.contains("differs from the one given, at (5, 3)"));
    }

    void aLogAloneIsJudgedOnTheMapBeforeEachRun() {
        const QString log =
            fileOf("both.log", depotFrame() + linesOf("<PATH,{y},{x}>", waypointsThroughWall) + "boot\n" +
                                   depotFrameWithoutWall() + linesOf("<PATH,{y},{x}>", waypointsThroughWall));
        QCOMPARE(runCli({"verify", log, "--return", "none"}).status, 0);
        QCOMPARE(runCli({"verify", log, "--return", "none", "--run-index", "0"}).status, 1);
        QCOMPARE(runCli({"verify", log, "--return", "none", "--map-index", "0"}).status, 1);
    }

    void aStraightenedExportReadsBack() {
        const QString map = fileOf("map.txt", depotFrame());
        for (const char* form : {"segments", "waypoints", "c", "frames"}) {
            const QStringList command{"export", map, "--path", depotPlan, "--return", "none", "--to", form};
            const QString text = runCli(command + QStringList{"--straighten"}).out;
            const CliRun run = verify(text);
            QVERIFY2(run.status == 0 && run.err.contains("Slanted legs"), form);
            QCOMPARE(runCli(command + QStringList{"--car-width", "0.2"}).out, text);
        }
    }
};

SOKOSCOPE_TEST(VerifyLogTest)

#include "verify_log_test.moc"
