#include "cli_run.h"
#include "formats/text_file.h"
#include "support/car_logs.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class TrackCommandTest : public QObject {
    Q_OBJECT

    QString saved(const QString& name, const QByteArray& bytes) {
        return saveFile(m_folder.filePath(name), bytes) ? QString() : m_folder.filePath(name);
    }

    QStringList onYard(const QString& source) {
        return {"track",  source,  "--map", saved("yard.txt", QByteArray(yardMap).replace('/', '\n')),
                "--path", yardPlan};
    }

    CliRun track(const QByteArray& log, const QStringList& options = {}) {
        return runCli(onYard("-") + options, log);
    }

    QTemporaryDir m_folder;

private slots:

    void aSoundRunIsValidAndFitsARobot() {
        const QString robot = m_folder.filePath("car.json");
        const CliRun run = track(logOf(driveThrough(yardDrive)), {"--fields", "t_ms,x,y,yaw", "--unit", "cm",
                                                                  "--json", "--save-robot", robot});
        QCOMPARE(run.status, 0);
        const QJsonValue json = run.json()["runs"][0];
        QCOMPARE(json["path"], yardPlanLetters);
        QCOMPARE(json["valid"], true);
        for (const char* key : {"reason", "step", "doomed_at", "left_plan"})
            QVERIFY2(json[key].isNull(), key);
        QCOMPARE(json["fit"]["cell_time"], 0.5);
        QVERIFY(std::abs(json["fit"]["leg_time"].toDouble() - 0.6) < 0.01);

        const CliRun timed = on(roomMap, "verify", {"--path", "rrLL", "--json", "--robot-file", robot});
        QVERIFY(std::abs(timed.json()["seconds"].toDouble() - 3.2) < 0.02);
    }

    void aFailedRunNamesItsLegAndItsLosingStep() {
        const CliRun run = track(
            logOf(driveThrough({{1, 2}, {10, 2}}), justFloatOfFour, {.unit = LengthUnit::Metre, .yUp = true}),
            {"--protocol", "justfloat", "--unit", "m", "--y-up", "--json"});
        QCOMPARE(run.status, 1);
        const QJsonValue json = run.json()["runs"][0];
        QCOMPARE(json["reason"], "blocked_push");
        QCOMPARE(json["step"], 9);
        QCOMPARE(json["doomed_at"], 8);
        QCOMPARE(json["left_plan"]["leg"], 1);
        QCOMPARE(json["left_plan"]["message"],
                 "Leg 1 ran 100 cm too far and pushed box 0 against the wall at (11, 2).");
        QVERIFY(json["fit"].isNull());
    }

    void theWrongAxesGetAHint() {
        const CliRun run =
            track(logOf(driveThrough(yardDrive), {}, {.unit = LengthUnit::Millimetre, .yUp = true}),
                  {"--unit", "mm"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("fit better with --unit mm --y-up."));
        QVERIFY(run.out.contains("only approximate"));
    }

    void manyTornLinesGetAWarning() {
        const QByteArray log = logOf(driveThrough(yardDrive));
        QVERIFY(!track(log + "1,2\n").err.contains("could not be read"));
        QVERIFY(track(log + QByteArray("1,2\n").repeated(50)).err.contains("could not be read"));
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QStringList>("options");
        const QByteArray log = logOf(driveThrough(yardDrive));
        QTest::newRow("It is empty") << QByteArray() << QStringList();
        QTest::newRow("No poses were found") << QByteArray("boot ok\n") << QStringList();
        QTest::newRow("Try --protocol framed")
            << logOf(driveThrough(yardDrive), framedOfFour) << QStringList();
        QTest::newRow("Try --protocol text") << log << QStringList{"--protocol", "justfloat"};
        QTest::newRow("have 4 numbers, but --fields names 3") << log << QStringList{"--fields", "t,x,y"};
        QTest::newRow("are named “odom”") << log << QStringList{"--name", "odom"};
        QTest::newRow("--origin") << log << QStringList{"--origin", "1"};
        QTest::newRow("--rate") << log << QStringList{"--rate", "0"};
    }

    void badInputNamesItsCause() {
        QFETCH(QByteArray, log);
        QFETCH(QStringList, options);
        const CliRun run = track(log, options);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains(QTest::currentDataTag()), qPrintable(run.err));
    }

    void readsFromTcpUntilThePeerClosesAndRecordsIt() {
        QTcpServer car;
        QVERIFY(car.listen(QHostAddress::LocalHost));
        const QString address = QStringLiteral("tcp://127.0.0.1:%1").arg(car.serverPort());
        const QString recording = m_folder.filePath("recording.log");
        const QByteArray log = logOf(driveThrough(yardDrive));
        QProcess process;
        process.start(SOKOSCOPE_CLI, onYard(address) + QStringList{"--json", "--record", recording});
        QVERIFY(car.waitForNewConnection(60'000));
        QTcpSocket* socket = car.nextPendingConnection();
        socket->write(log);
        QVERIFY(socket->waitForBytesWritten());
        QCOMPARE(socket->bytesAvailable(), 0);
        socket->close();
        QCOMPARE(finishCli(process).json()["runs"][0]["path"], yardPlanLetters);
        QCOMPARE(*readFileBytes(recording), log);

        car.close();
        const CliRun refused =
            runCli(onYard(address) + QStringList{"--record", m_folder.filePath("none.log")});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("cannot be opened"));
        QVERIFY(!QFile::exists(m_folder.filePath("none.log")));
    }

    void readsWhatTheCExamplePrints() {
        QProcess example;
        example.start(SOKOSCOPE_POSE_PRINTF, QStringList());
        const CliRun run =
            runCli({"track", "-", "--map", saved("room.txt", QByteArray(roomMap).replace('/', '\n')),
                    "--return", "none", "--fields", "t_ms,x,y,yaw", "--unit", "mm", "--json"},
                   finishCli(example).out.toUtf8());
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["runs"][0]["path"], "rr");
    }
};

SOKOSCOPE_TEST(TrackCommandTest)
#include "track_test.moc"
