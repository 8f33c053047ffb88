#include "cli_run.h"
#include "formats/text_file.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class VerifyExportTest : public QObject {
    Q_OBJECT

private slots:

    void verifyNamesBothSteps() {
        const CliRun run = on(roomMap, "verify", {"--path", "URdd", "--json"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["reason"], "blocked_push");
        QCOMPARE(run.json()["step"], 4);
        QCOMPARE(run.json()["doomed_at"], 3);
        QVERIFY(on(roomMap, "verify", {"--path", "URdd"})
                    .out.startsWith("Step 4 pushes box 0 into the wall at (2, 4)."));
    }

    void verifyObeysTheReturn() {
        QCOMPARE(on(roomMap, "verify", {"--path", "rr", "--json"}).json()["reason"], "not_home");
        QCOMPARE(on(roomMap, "verify", {"--path", "rr", "--return", "none"}).status, 0);
        QCOMPARE(on(roomMap, "verify", {"--path", "", "--json"}).json()["step"], 0);
    }

    void verifySaysWhichStyleItTook() {
        QCOMPARE(on(roomMap, "verify", {"--path", "RRll", "--json"}).json()["path_style"], "lurd");
        QCOMPARE(on(roomMap, "verify", {"--path", "RRll", "--path-style", "seed", "--json"}).json()["reason"],
                 "unmarked_push");
    }

    void lowerPushIsAnotherWordForSeed() {
        const CliRun run = on(roomMap, "verify", {"--path", "RRll", "--path-style", "lower-push", "--json"});
        QCOMPARE(run.json()["reason"], "unmarked_push");
        QCOMPARE(run.json()["path_style"], "seed");
    }

    void verifyRepairsAndListsUnreadTargets() {
        const QJsonValue repair =
            on(roomMap, "verify", {"--path", "URdd", "--repair", "--json"}).json()["repair"];
        QCOMPARE(repair["kept"], 2);
        QCOMPARE(on(roomMap, "verify", {"--path", repair["path"].toString()}).status, 0);
        QCOMPARE(
            on(lanesMap, "verify", {"--path", "R", "--scan", "--json"}).json()["unread"].toArray().size(), 2);
    }

    void repairFollowsTheObjective() {
        const QStringList options{"--path", "U", "--return", "none", "--repair", "--json"};
        QCOMPARE(on(stairsMap, "verify", options).json()["repair"]["turns"], 3);
        QCOMPARE(
            on(stairsMap, "verify", options + QStringList{"--objective", "steps"}).json()["repair"]["steps"],
            8);
    }

    void badUsageIsRefused() {
        for (const QStringList& options : QList<QStringList>{{},
                                                             {"--path", "r", "--path-file", "x"},
                                                             {"--path-file", "-"},
                                                             {"--path", "r", "--path-style", "x"},
                                                             {"--path", "999999R"}}) {
            const CliRun run = on(roomMap, "verify", options);
            QCOMPARE(run.status, 2);
            QVERIFY(run.err.contains("path"));
        }
        QCOMPARE(on(roomMap, "export", {"--car-width", "0.5"}).status, 2);
        QCOMPARE(on(roomMap, "export", {"--to", "c", "--car-width", "1.5"}).status, 2);
    }

    void anExportedPlanVerifies() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("plan.txt");
        for (const char* form : {"path", "lurd", "segments", "waypoints", "c", "json", "frames"}) {
            QCOMPARE(on(vaultMap, "export", {"--to", form, "--out", file}).status, 0);
            QVERIFY2(on(vaultMap, "verify", {"--path-file", file, "--path-style", "AUTO"}).status == 0, form);
        }
        QVERIFY(readTextFile(file)->startsWith("<PATH,1,1>\n"));
    }

    void anUnfinishedPathIsExportedButIsNoSuccess() {
        const CliRun run = on(roomMap, "export", {"--path", "r"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "r\n");
    }

    void anIllegalPathIsNotExported() {
        const CliRun run = on(roomMap, "export", {"--path", "URdd", "--to", "c"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("Step 4"));
    }
};

SOKOSCOPE_TEST(VerifyExportTest)

#include "verify_export_test.moc"
