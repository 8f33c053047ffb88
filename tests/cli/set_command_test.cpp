#include "cli_run.h"
#include "formats/maps/map_writer.h"
#include "formats/robot_file.h"
#include "formats/sets/set_file.h"
#include "formats/text_file.h"
#include "support/set_levels.h"
#include "support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class SetCommandTest : public QObject {
    Q_OBJECT

    static QByteArray bytesOf(const ContestSet& set) { return setText(set).toUtf8(); }

private slots:

    void makesASetOfMaps() {
        const QTemporaryDir folder;
        QStringList words{"set", "make", "--title", "Spring", "--out", folder.filePath("set")};
        for (const Level& level : smallSet().levels) {
            words << folder.filePath(codeOf(level.kind));
            QVERIFY(!saveFile(words.last(), documentText(level.map).toUtf8()));
        }
        QCOMPARE(runCli(words).status, 0);
        QVERIFY(*readSetFile(folder.filePath("set")) == smallSet());

        words << "--kinds"
              << "any,any,any";
        QVERIFY(runCli(words).err.contains("--overwrite"));
        QVERIFY(*readSetFile(folder.filePath("set")) == smallSet());
        QCOMPARE(runCli(words << "--overwrite").status, 0);
        QCOMPARE(readSetFile(folder.filePath("set"))->levels[2].kind, LevelKind::Any);
    }

    void checksWithTheGivenRobot() {
        const CliRun run = runCli({"set", "check", "-", "--json", "--leg-time", "2"}, bytesOf(smallSet()));
        QCOMPARE(run.status, 0);
        const QJsonValue levels = run.json()["levels"];
        QCOMPARE(levels[0]["seconds"]["mean"].toDouble(), 6.4);
        QCOMPARE(levels[1]["fair"], true);
        QCOMPARE(levels[2]["bombs_needed"]["least"], 1);
        QCOMPARE(run.json()["seconds"]["most"].toDouble(),
                 6.4 + levels[1]["seconds"]["most"].toDouble() + levels[2]["seconds"]["most"].toDouble());

        const CliRun unfair = runCli({"set", "check", "-"}, bytesOf({{}, {unfairLevel()}}));
        QCOMPARE(unfair.status, 1);
        QVERIFY(unfair.out.contains("Not fair"));
    }

    void takesARobotByNameOrFromAFile() {
        const QTemporaryDir folder;
        QVERIFY(!saveFile(folder.filePath("car"), robotFileBytes({"Ours", {.legMs = 2000}})));
        const CliRun fromFile = runCli(
            {"set", "check", "-", "--json", "--robot-file", folder.filePath("car")}, bytesOf(smallSet()));
        QCOMPARE(fromFile.json()["levels"][0]["seconds"]["mean"].toDouble(), 6.4);
        QVERIFY(fromFile.err.contains("timed as a mecanum car"));

        const CliRun byName = runCli({"set", "check", "-", "--robot", "mecanum-grid"}, bytesOf(smallSet()));
        QVERIFY(byName.out.contains("keeps to rows and columns"));
        QVERIFY(!byName.err.contains("timed as"));
    }

    void generatesAndOwnsUpToAMiss() {
        const CliRun met = runCli({"set", "generate", "--seconds", "20", "--boxes", "2"});
        QCOMPARE(met.status, 0);
        QCOMPARE(runCli({"set", "check", "-"}, met.out.toUtf8()).status, 0);
        const CliRun missed = runCli({"set", "generate", "--seconds", "900", "--boxes", "1", "--json"});
        QCOMPARE(missed.status, 1);
        QCOMPARE(missed.json()["ok"], false);
        QVERIFY(missed.err.contains("misses its target"));
    }

    void exportsAndReplacesNothingUnasked() {
        const QTemporaryDir folder;
        const QStringList words{"set", "export", "-", "--out", folder.path(), "--json"};
        QVERIFY(!saveFile(folder.filePath("level-3.txt"), "mine"));
        QCOMPARE(runCli(words, bytesOf(smallSet())).status, 2);
        QVERIFY(!QFile::exists(folder.filePath("level-1.txt")));
        const CliRun run = runCli(words + QStringList{"--overwrite"}, bytesOf(smallSet()));
        QCOMPARE(run.json()["files"].toArray().size(), 3);
        QCOMPARE(readFileBytes(folder.filePath("level-3.txt"))->size(), 17 * 12);
        QCOMPARE(runCli(words, bytesOf({{}, {Level{}}})).status, 1);
    }

    void otherCommandsReadItsLevels() {
        const QByteArray set = bytesOf(smallSet());
        QCOMPARE(runCli({"convert", "-", "--map-index", "2"}, set).out, documentText(bombLevel().map));
        QCOMPARE(runCli({"batch", "-", "--json"}, set).json()["results"].toArray().size(), 3);
    }

    void badUsageIsNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("set") << "make, check, generate or export";
        QTest::newRow("set make") << "MAP is missing";
        QTest::newRow("set make - --kinds any,any") << "--kinds";
        QTest::newRow("set make - --seed 1") << "no such option";
        QTest::newRow("set check -") << "not a contest set";
        QTest::newRow("set generate") << "--seconds";
        QTest::newRow("set generate --seconds 40,x") << "“x”";
        QTest::newRow("set generate --seconds 40,50,60 --boxes 4,6") << "--boxes";
        QTest::newRow("set export -") << "--out";
    }

    void badUsageIsNamed() {
        QFETCH(const QString, cause);
        const CliRun run = runCli(QString(QTest::currentDataTag()).split(' '), "#####\n#@$.#\n#####\n");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }
};

SOKOSCOPE_TEST(SetCommandTest)

#include "set_command_test.moc"
