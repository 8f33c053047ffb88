#include "document/kept_plans.h"
#include "document/pasted_path.h"
#include "robot_window/robot_window.h"

#include <QLabel>

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class MecanumReplayTest : public QObject {
    Q_OBJECT

    /// It reads three labels, and goes home by a slanted leg.
    static constexpr auto route =
        "(1,3) (2,3):b1:b0 (6,3):e0 (1,3) (1,2) (5,2) (5,3) (1,3) (1,4) (5,4) (1,3)";

    static void openWithRoute(RobotWindow& window) {
        window.openMap(lanesMap, "12", "12");
        window.chooseNextRobot();
        QVERIFY(window.pastePath(route));
        QVERIFY(!window.frames().outcome().fault);
    }

private slots:

    void itPlaysInRealTime() {
        RobotWindow window;
        openWithRoute(window);
        Playhead& playhead = window.session().playhead();
        playhead.play();
        playhead.advance(window.seconds() - 0.1);
        QVERIFY(playhead.isPlaying());
        QVERIFY(window.legend().contains("Swept by the car"));
        playhead.advance(0.11);
        QVERIFY(!playhead.isPlaying());
        QVERIFY(window.window()
                    .findChild<QLabel*>("stepCounter")
                    ->text()
                    .endsWith(QString::number(window.seconds(), 'f', 1) + " s"));
    }

    void anotherRobotTimesThePathAgain() {
        RobotWindow window;
        openWithRoute(window);
        QVERIFY(window.findings().contains("stopping 8.0 s, turning 3.0 s, reading 0.6 s"));
        window.enterOption("legMs", "100");
        QVERIFY(window.findings().contains("stopping 1.0 s"));
        window.chooseNextRobot();
        QTest::keyClick(window.robotChooser(), Qt::Key_Up);
        QVERIFY(window.findings().contains("keeps to rows and columns"));
    }

    void theLegsAndReadsSurviveKeepingAndEditing() {
        RobotWindow window;
        openWithRoute(window);
        const double seconds = window.seconds();
        QVERIFY(window.trigger("keepPlan"));
        QVERIFY(window.documents().openBytes(window.session().document().contents(), "Again"));
        window.session().part<KeptPlans>().show(0);
        QCOMPARE(window.seconds(), seconds);
        window.press(Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(window.session().part<PastedPath>().text(), route);
        QCOMPARE(window.seconds(), seconds);
    }

    void oneClickShowsWhereTheSecondsAreLost() {
        RobotWindow window;
        openWithRoute(window);
        QAbstractButton* compare = nullptr;
        for (QToolButton* button : window.raisedDock("diagnosis")->findChildren<QToolButton*>())
            compare = button->text() == "Compare" ? button : compare;
        QTest::mouseClick(compare, Qt::LeftButton);
        const auto banner = [&window] { return window.tab().banners().textOf("timeLost"); };
        QTRY_VERIFY_WITH_TIMEOUT(banner().startsWith("“Pasted path” loses "), 120'000);
        QVERIFY(banner().contains("It loses most"));
        QVERIFY(window.tab().stage());
        const auto* table = window.panel<TextTable>("differences");
        QCOMPARE(textAt(table, 2, 0), "Seconds");
        QCOMPARE(textAt(table, 2, 2), QString::number(window.seconds(), 'f', 1));
    }
};

SOKOSCOPE_TEST(MecanumReplayTest)

#include "mecanum_replay_test.moc"
