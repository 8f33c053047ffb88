#include "formats/robot_file.h"
#include "formats/text_file.h"
#include "robot_window/robot_window.h"

#include <QSettings>

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class RobotChoiceTest : public QObject {
    Q_OBJECT

private slots:

    void theRobotIsChosenOnceForAllMapsAndRuns() {
        RobotWindow window;
        MapTab& first = window.openMap(roomMap);
        window.openMap(lanesMap);
        window.chooseNextRobot();
        QCOMPARE(first.session().solver().options().ranking.robot.kind, RobotKind::Mecanum);
        window.restart();
        window.openMap(roomMap);
        QCOMPARE(window.robotChooser()->currentText(), "Mecanum car");
    }

    void editingABuiltInRobotMakesACopy() {
        RobotWindow window;
        window.openMap(roomMap);
        window.chooseNextRobot();
        window.enterOption("legMs", "300");
        QCOMPARE(window.robotChooser()->currentText(), "My robot");
        window.enterOption("robotName", "R&D <b>");
        window.enterOption("cellMs", "250");
        window.restart();
        window.openMap(roomMap);
        QCOMPARE(window.robotChooser()->count(), 4);
        QCOMPARE(window.robotChooser()->currentText(), "R&D <b>");
        const RobotProfile own{.cellMs = 250, .legMs = 300, .kind = RobotKind::Mecanum};
        QVERIFY(window.options().ranking.robot == own);

        QVERIFY(window.trigger("removeRobot"));
        QVERIFY(window.options().ranking.robot == RobotProfile{.kind = RobotKind::Mecanum});
        QVERIFY(!window.trigger("removeRobot"));
        QVERIFY(window.answerBanner("Undo"));
        QVERIFY(window.options().ranking.robot == own);
    }

    void timesFromAnEarlierReleaseBecomeARobot() {
        RobotWindow window;
        QSettings().setValue("solve/cellMs", 650);
        window.restart();
        window.openMap(roomMap);
        QCOMPARE(window.robotChooser()->currentText(), "My robot");
        QVERIFY(window.options().ranking.robot == RobotProfile{.cellMs = 650});
    }

    void aRobotIsSharedAsAFile() {
        RobotWindow window;
        window.openMap(roomMap);
        window.enterOption("cellMs", "250");
        const QString file = window.path("ours.json");
        window.answerFileDialog(file);
        QVERIFY(window.trigger("saveRobot"));
        QCOMPARE(readRobotFile(file)->profile.cellMs, 250);

        // A robot of the same name does not overwrite the user's.
        window.enterOption("cellMs", "300");
        QVERIFY(!window.documents().openFile(file));
        QCOMPARE(window.documents().tabs().size(), 1);
        QCOMPARE(window.robotChooser()->currentText(), "My robot (2)");
        QCOMPARE(window.options().ranking.robot.cellMs, 250);
        QVERIFY(window.answerBanner("Undo"));
        QCOMPARE(window.options().ranking.robot.cellMs, 300);
    }

    void aDamagedFileChangesNothing() {
        RobotWindow window;
        window.openMap(roomMap);
        QVERIFY(!saveFile(window.path("bad.json"), R"({"sokoscope_robot": 1, "robot": "mecanum"})"));
        window.documents().openFile(window.path("bad.json"));
        QVERIFY(window.shell().messages().banners().textOf("robot").contains("It has no “cell_time”."));
        QVERIFY(window.options().ranking.robot == RobotProfile());
    }
};

SOKOSCOPE_TEST(RobotChoiceTest)

#include "robot_choice_test.moc"
