#include "document/kept_plans.h"
#include "robot_window/robot_window.h"

#include <QPushButton>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class ContestRulesTest : public QObject {
    Q_OBJECT

    static constexpr auto deadBoxMap = "########/#$-----#/#@$-.--#/#-$-.-.#/########";
    static constexpr auto twoBoxMap = "########/#------#/#@$-.--#/#-$-.--#/#------#/########";

    static QPushButton* bannerButton(RobotWindow& window, const QString& text) {
        const QList<QPushButton*> buttons = window.tab().banners().findChildren<QPushButton*>();
        const auto found = std::ranges::find(buttons, text, &QPushButton::text);
        return found == buttons.end() ? nullptr : *found;
    }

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

    void solveGivesTheBestScoreAndFollowsTheRules() {
        RobotWindow window;
        window.openMap(deadBoxMap);
        const auto banner = [&window] { return window.tab().banners().textOf(solveBannerId); };
        window.press(Qt::Key_F5);
        QTRY_VERIFY(banner().contains("no solution"));
        QVERIFY(!banner().contains("Score"));

        window.clickContestRules();
        QTRY_VERIFY(banner().contains("30.0 s for giving up box A. The level counts, with 2 of 3"));
        QCOMPARE(window.frames().outcome().delivered, 2);
        QCOMPARE(window.frames().end().car, Cell(1, 2));
        QVERIFY(window.legend().contains("Given up"));
        QVERIFY(window.findings().contains("The level counts"));
        window.enterOption("boxPenalty", "45");
        QVERIFY(banner().contains("45.0 s for giving up"));
    }

    void aTriedPlanIsPlayedAgainUnderNewRules() {
        RobotWindow window;
        window.openMap(twoBoxMap);
        QVERIFY(window.solve());
        const PlayedPath solved = *window.session().view().playedPath();
        QVERIFY(window.pastePath("DD"));
        auto& kept = window.session().part<KeptPlans>();
        kept.tryBeside(*window.session().view().playedPath(), solved);
        window.clickContestRules();
        QCOMPARE(kept.playedPaths().size(), 2U);
        for (const PlayedPath& played : kept.playedPaths())
            QVERIFY(played.frames().returnRule().open);
    }

    void aPlanOfAnotherTabGoesWithItsRules() {
        RobotWindow window;
        window.openMap(twoBoxMap);
        QVERIFY(window.solve());
        const ViewState& first = window.session().view();
        window.openMap(lanesMap);
        window.clickContestRules();
        QVERIFY(!first.solved() && !first.playedPath());
    }

    void repairOffersTheBestScoreOnceABoxIsLost() {
        RobotWindow window;
        window.openMap(twoBoxMap);
        window.clickContestRules();
        const auto banner = [&window] { return window.tab().banners().textOf("bestScore"); };
        const std::string intoTheCorner = "DDRRUl";
        QVERIFY(window.pastePath(QString::fromStdString(intoTheCorner)));
        window.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_VERIFY(banner().contains("giving up box B. The level counts, with 1 of 2"));
        QVERIFY(!window.frames().outcome().fault);

        QTest::mouseClick(bannerButton(window, "Show the best score"), Qt::LeftButton);
        QVERIFY(window.frames().path().starts_with(intoTheCorner));
        QCOMPARE(window.frames().outcome().delivered, 1);
        QVERIFY(window.legend().contains("Given up"));
        QVERIFY(banner().contains("from step 6"));
        QVERIFY(window.pastePath("r"));
        QVERIFY(banner().isEmpty());
    }

    void aPathOnALostMapGetsItsScoreAndTheBestOne() {
        RobotWindow window;
        window.openMap(deadBoxMap);
        window.clickContestRules();
        QVERIFY(window.pastePath("rrLL"));
        QVERIFY(window.findings().contains("Score 63.2 s"));
        QVERIFY(window.findings().contains("does not count"));
        window.press(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(window.frames().outcome().delivered, 2);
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
