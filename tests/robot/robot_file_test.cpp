#include "formats/robot_file.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class RobotFileTest : public QObject {
    Q_OBJECT

    static QByteArray sample() {
        return R"({"sokoscope_robot": 1, "name": "Ours", "robot": "mecanum-grid", "cell_time": 0.35,
                   "leg_time": 0, "turn_time": 1.2, "scan_time": 0.2, "blast_time": 0.5})";
    }

private slots:

    void readsFormat1() {
        QVERIFY(
            (*readRobot(sample()) == NamedRobot{"Ours", {350, 1200, 200, 500, 0, RobotKind::MecanumGrid}}));
    }

    void readsWhatItWrites() {
        const NamedRobot robot{"小车 \"%1\" <b>", {1, 59'999, 0, 333, 60'000, RobotKind::Mecanum}};
        QVERIFY(*readRobot(robotFileBytes(robot)) == robot);
        QVERIFY(*readRobot("\xEF\xBB\xBF" + robotFileBytes(robot).replace("\n", "\r\n")) == robot);
    }

    void namesWhatIsWrong() {
        const auto errorWith = [](const char* good, const char* bad) {
            return readRobot(sample().replace(good, bad)).error();
        };
        QCOMPARE(errorWith("cell_time", "cell_tme"), "It has no “cell_time”.");
        QCOMPARE(errorWith("0.35", "350"),
                 "Its “cell_time” must be a number of seconds from 0 to 60, not 350.");
        QVERIFY(errorWith("0.35", "-1").contains("not -1"));
        QVERIFY(errorWith("0.35", "\"fast\"").contains("not \"fast\""));
        QVERIFY(errorWith("mecanum-grid", "tank").contains("mecanum or mecanum-grid, not \"tank\""));
        QVERIFY(readRobot("// ours\n" + sample()).error().contains("line 1"));
        QVERIFY(errorWith(": 1,", ": 2,").contains("newer release"));
        QVERIFY(errorWith("}", "").contains("line 2"));
        QVERIFY(errorWith("sokoscope_robot", "format").contains("no robot file"));
        QVERIFY(readRobot(sample() + QByteArray(maxRobotFileBytes, ' ')).error().contains("64 KiB"));
    }

    void isKnownEvenIfDamaged() {
        QVERIFY(isRobotFile(sample().left(30)));
        QVERIFY(!isRobotFile("notes: \"sokoscope_robot\"\n###\n#@#\n###\n"));
    }
};

SOKOSCOPE_TEST(RobotFileTest)

#include "robot_file_test.moc"
