#include "robot_window/robot_window.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ContestRulesTest : public QObject {
    Q_OBJECT

private slots:

    void oneSwitchSetsAllAndPutsItBack() {
        RobotWindow window;
        window.openMap(lanesMap);
        const SolveOptions before = window.options();
        window.clickContestRules();
        QVERIFY(window.options() == before.underContestRules());
        QVERIFY(window.legend().contains("Start zone"));
        window.restart();
        window.openMap(lanesMap);
        QVERIFY(window.options() == before.underContestRules());
        window.clickContestRules();
        QVERIFY(window.options() == before);
        QVERIFY(!window.legend().contains("Start zone"));
    }

    void theReturnIsOpenForEveryPathAndTheMapStays() {
        RobotWindow window;
        window.openMap("#######/#@$.--#/####--#/#######");
        QVERIFY(window.pastePath("rDLU"));
        QCOMPARE(window.frames().outcome().fault, PathFault::Wall);
        window.clickContestRules();
        QVERIFY(!window.frames().outcome().fault);
        window.session().playhead().seek(1);
        window.press(Qt::Key_F4);
        window.press(Qt::Key_Down);
        QCOMPARE(window.frames().path(), "rD");
        QVERIFY(!window.session().document().isModified());
    }

    void aReadFromTheStartZoneIsWarnedOf() {
        RobotWindow window;
        window.openMap(lanesMap, "12", "12");
        window.clickContestRules();
        QVERIFY(window.pastePath("(1,3) (2,3):b1:b0 (6,3):e0"));
        QVERIFY(!window.findings().contains("start zone"));
        window.enterOption("startZone", "2,3 (1, 3)");
        QVERIFY(window.findings().contains("reads box B from (2, 3), in the start zone"));
        QVERIFY(window.legend().contains("Read from the start zone"));

        window.enterOption("startZone", "2,3 here");
        QVERIFY(window.tab().banners().textOf("startZone").contains("no list of cells"));
        QCOMPARE(window.options().rules.startZone.count(), 2);
    }
};

SOKOSCOPE_TEST(ContestRulesTest)

#include "contest_rules_test.moc"
