#include "formats/paths/path_reader.h"
#include "formats/text_file.h"
#include "support/boards.h"
#include "support/car_logs.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/track/link_address.h"
#include "tasks/track/recording.h"
#include "tasks/track/track_reader.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class TrackReaderTest : public QObject {
    Q_OBJECT

    static TrackRequest onYard() {
        const Board board = boardOf(yardMap);
        return {.map = LoadedMap{{gridOf(yardMap)}, board, {board.car}},
                .plan = readPath(yardPlan, board)->given()};
    }

    static TrackReport read(const QByteArray& bytes, const TrackRequest& request = onYard()) {
        return TrackReader().read(bytes, TrackReader::Stream::Ended, request);
    }

    static QStringList pathsOf(const TrackReport& report) {
        QStringList paths;
        for (const LoggedRun& logged : report.found.runs)
            paths << QString::fromStdString(logged.run->driven.path.letters);
        return paths;
    }

    static QByteArray printed(const char* map) {
        return "MAP\n" + QByteArray(map).replace('/', '\n') + "\nEND\n";
    }

private slots:

    void findsTheUnitAndAxesThatFit() {
        const std::vector<Pose> poses = driveThrough(yardDrive);
        for (int way = 0; way < 8; ++way) {
            for (const LengthUnit unit : allLengthUnits) {
                const Axes axes{unit, (way & 4) != 0, (way & 2) != 0, (way & 1) != 0,
                                way % 3 == 0 ? std::optional(Point{-0.5, 7.5}) : std::nullopt};
                const TrackReport report = read(logOf(poses, {}, axes));
                QCOMPARE(report.found.axes, axes);
                QCOMPARE(pathsOf(report), QStringList{yardPlanLetters});
            }
        }
    }

    void axesThatAreGivenAreKeptAndBetterOnesOffered() {
        TrackRequest request = onYard();
        request.setup = {.axes = {LengthUnit::Centimetre}, .guess = TrackSetup::Guess::Nothing};
        const Axes sent{.unit = LengthUnit::Centimetre, .yUp = true};
        const TrackReport report = read(logOf(driveThrough(yardDrive), {}, sent), request);
        QCOMPARE(report.found.axes, request.setup.axes);
        QCOMPARE(report.found.betterAxes, std::optional(sent));
        // A car that fails on its first leg is no reason to doubt them.
        QVERIFY(!read(logOf(driveThrough(yardOvershoot)), request).found.betterAxes);
    }

    void aResetBeginsAnotherRun() {
        const QByteArray log =
            logOf(driveThrough(yardOvershoot)) + "boot ok\n" + logOf(driveThrough(yardDrive));
        QCOMPARE(pathsOf(read(log)), (QStringList{"RRrrrU", yardPlanLetters}));
        const Fields untimed{FieldRole::X, FieldRole::Y};
        QCOMPARE(pathsOf(read(logOf(driveThrough(yardOvershoot), {}, {}, untimed) +
                              logOf(driveThrough(yardDrive), {}, {}, untimed))),
                 (QStringList{"RRrrrU", yardPlanLetters}));
    }

    void soDoesARestAtTheStartOnceTheRunIsOver() {
        std::vector<Point> points = yardDrive;
        points.insert(points.end(), 2, points.back());
        points.insert(points.end(), {{1, 4}, {1, 2}});
        points.insert(points.end(), 6, points.back());
        points.insert(points.end(), yardDrive.begin(), yardDrive.end());
        points.insert(points.end(), 10, points.back());
        QCOMPARE(pathsOf(read(logOf(driveThrough(points)))),
                 (QStringList{yardPlanLetters, "DDUU", yardPlanLetters}));
    }

    void eachRunIsOnTheMapAndPlanThatTheCarPrinted_data() {
        QTest::addColumn<StreamFormat>("format");
        QTest::newRow("text") << StreamFormat();
        QTest::newRow("justfloat") << justFloatOfFour;
        QTest::newRow("framed") << framedOfFour;
    }

    void eachRunIsOnTheMapAndPlanThatTheCarPrinted() {
        QFETCH(StreamFormat, format);
        const QByteArray log = printed(yardMap) + "path: " + yardPlan + '\n' +
                               logOf(driveThrough(yardOvershoot), format) + '\n' + printed(roomMap) +
                               "path: rrLL\n" + logOf(driveThrough({{1, 2}, {3, 2}, {1, 2}}), format);
        const TrackReport report = read(log, {});
        QCOMPARE(pathsOf(report), (QStringList{"RRrrrU", "rrLL"}));
        const std::vector<LoggedRun>& runs = report.found.runs;
        QVERIFY(runs[0].isPlanLogged && runs[1].isPlanLogged);
        QCOMPARE(runs[0].run->following.departure.value_or(Departure()).kind, DepartureKind::Overshoot);
        QCOMPARE(rowsOf(runs[1].run->setting.start), roomMap);
        QVERIFY(!runs[1].run->following.departure);
    }

    void posesBetweenTheRowsDoNotHideAMap() {
        const QByteArrayList poses = logOf(driveThrough(yardDrive)).split('\n');
        const QByteArrayList rows = QByteArray(yardMap).split('/');
        QByteArray log;
        for (qsizetype line = 0; line < poses.size(); ++line)
            log += poses[line] + "\r\n" + (line < rows.size() ? rows[line] + "\r\n" : "");
        QCOMPARE(pathsOf(read(log, {})), QStringList{yardPlanLetters});
    }

    void theGivenMapBeatsTheCamerasMistake() {
        TrackRequest request = onYard();
        request.takesOtherMaps = true;
        const TrackReport report =
            read(printed(yardMap).replace("#--#---", "#------") + logOf(driveThrough(yardDrive)), request);
        QVERIFY(!report.found.runs.at(0).loggedMap);
        QCOMPARE(report.found.runs[0].notes, QStringList{"The map that the car saw differs at (3, 6)."});
    }

    void posesAreTakenFromTheLinesThatAreNamedSo() {
        QByteArray log;
        for (const QByteArray& line : logOf(driveThrough(yardDrive)).trimmed().split('\n'))
            log += "pid:1,2,3,4\npid:5,6,7,8\npose:" + line + '\n';
        QCOMPARE(pathsOf(read(log)), QStringList{yardPlanLetters});
        TrackRequest request = onYard();
        request.setup.name = "pid";
        QCOMPARE(read(log, request).latest, (QList<double>{5, 6, 7, 8}));
    }

    void aGrowingStreamEndsAsTheWholeDoes() {
        const QByteArray log = printed(yardMap) + logOf(driveThrough(yardDrive), justFloatOfFour);
        TrackReader reader;
        for (qsizetype size = 0; size < log.size(); size += 211)
            QVERIFY(reader.read(log.left(size), TrackReader::Stream::Growing, onYard()).found.runs.size() <=
                    1);
        const TrackReport report = reader.read(log, TrackReader::Stream::Ended, onYard());
        QCOMPARE(pathsOf(report), QStringList{yardPlanLetters});
        QCOMPARE(report.counts, read(log).counts);
    }

    void aLogThatAWindowsShellSavedIsRead() {
        const QTemporaryDir folder;
        const QByteArray log = logOf(driveThrough(yardDrive));
        QVERIFY(
            !saveFile(folder.filePath("a.log"),
                      QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(log))));
        QCOMPARE(*readTrackFile(folder.filePath("a.log")), log);
    }

    void aPathOrAMapIsNoTrack() {
        QVERIFY(isPlainlyTrack(logOf(driveThrough(yardDrive))));
        QVERIFY(!isPlainlyTrack(QByteArray("1,2\n3,2\n").repeated(100)));
        QVERIFY(!isPlainlyTrack(printed(yardMap)));
    }

    void aRecordingIsOnDiskAtOnceAndOverwritesNothing() {
        const QTemporaryDir folder;
        Recording recording;
        const QString name = newRecordingName(folder.path());
        QVERIFY(!recording.writeTo(name));
        QVERIFY(!recording.append("1,2"));
        QCOMPARE(*readFileBytes(name), "1,2");
        QVERIFY(Recording().writeTo(name));
        QVERIFY(newRecordingName(folder.path()) != name);
    }

    void aLinkWithNoHostIsOnLoopback() {
        QCOMPARE(readLinkAddress("udp://:9000")->text(), "udp://127.0.0.1:9000");
        QCOMPARE(readLinkAddress("tcp://[::1]:80")->host, "::1");
        for (const char* bad : {"tcp://127.0.0.1", "http://127.0.0.1:80", "udp://127.0.0.1:70000"})
            QVERIFY(!readLinkAddress(bad));
        QVERIFY(namesLink("COM12") && namesLink("/dev/ttyUSB0") && !namesLink("com1.log") &&
                !namesLink("/dev/stdin"));
    }
};

SOKOSCOPE_TEST(TrackReaderTest)
#include "track_reader_test.moc"
