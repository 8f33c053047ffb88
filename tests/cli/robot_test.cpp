#include "cli_run.h"
#include "formats/robot_file.h"
#include "formats/text_file.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTemporaryDir>

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class RobotTest : public QObject {
    Q_OBJECT

private slots:

    void flagsOverrideTheRobotFile() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("car.json");
        QVERIFY(!saveFile(
            file, robotFileBytes({"Ours", {.cellMs = 1000, .legMs = 100, .kind = RobotKind::Mecanum}})));
        const QStringList options{"--path", "rrLL", "--json", "--robot-file", file};
        const QJsonValue json = on(roomMap, "verify", options).json();
        QCOMPARE(json["seconds"], 4.2);
        QCOMPARE(json["split"]["stopping"], 0.2);
        QCOMPARE(on(roomMap, "verify", options + QStringList{"--leg-time", "2"}).json()["seconds"], 8);
        QCOMPARE(on(roomMap, "verify", options + QStringList{"--robot", "turning"}).json()["seconds"], 6);

        QVERIFY(!saveFile(file, R"({"sokoscope_robot": 7})"));
        const CliRun refused = on(roomMap, "verify", options);
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("car.json: It has format 7"));
    }

    void repairAddsTheBestScoreUnderContestRules() {
        constexpr auto map = "########/#------#/#@$-.--#/#-$-.--#/#------#/########";
        const QStringList options{"--path", "DDRRUl", "--repair", "--json"};
        QVERIFY(on(map, "verify", options).json()["best_score"].isUndefined());
        const QJsonValue json = on(map, "verify", options + QStringList{"--contest"}).json();
        QCOMPARE(json["repair"]["valid"], true);
        const QJsonValue best = json["best_score"];
        QVERIFY(best["path"].toString().startsWith("DDRRUl"));
        QCOMPARE(best["given_up"][0], 1);
        QCOMPARE(best["counts"], true);
        QCOMPARE(best["score"].toDouble(), best["seconds"].toDouble() + 30);
    }

    void solveGivesAMecanumCarItsRoute() {
        QVERIFY(on(roomMap, "solve", {"--json"}).json()["route"].isUndefined());
        const QJsonValue route = on(roomMap, "solve", {"--json", "--contest"}).json()["route"];
        QCOMPARE(route["seconds"], 3.2);
        QCOMPARE(route["waypoints"][1]["cell"][0], 3);
        QCOMPARE(route["waypoints"][2]["phase"], "return");
        QVERIFY(on(roomMap, "solve", {"--contest"}).out.contains("3.2 s, 2 legs"));
    }

    void aLostMapKeepsItsStatusBesideTheBestScore() {
        const char* cornered = "#######/#$----#/#@$-.-#/#---.-#/#######";
        QVERIFY(on(cornered, "solve", {"--json"}).json()["partial"].isUndefined());
        const CliRun run = on(cornered, "solve", {"--json", "--contest", "--box-penalty", "20"});
        QCOMPARE(run.status, 1);
        QCOMPARE(run.json()["status"], "unsolvable");
        QCOMPARE(run.json()["partial"]["path"], "rrLL");
        QCOMPARE(run.json()["partial"]["score"], 23.2);

        const CliRun exported = on(cornered, "export", {"--contest"});
        QVERIFY(exported.status == 1 && exported.out.trimmed() == "rrLL");
    }

    void verifyWarnsOfAReadFromTheStartZone() {
        const QStringList options{"--path", "(1,3) (2,3) (6,3)", "--scan", "--start-zone", "2,3"};
        QVERIFY(!on(lanesMap, "verify", options).out.contains("start zone"));
        const QStringList contest = options + QStringList{"--contest"};
        QVERIFY(on(lanesMap, "verify", contest).out.contains("from (2, 3), in the start zone"));
        QCOMPARE(
            on(lanesMap, "verify", contest + QStringList{"--json"}).json()["start_zone_reads"][0]["step"], 1);
    }
};

SOKOSCOPE_TEST(RobotTest)

#include "robot_test.moc"
