#include "analysis/track/pose_filter.h"
#include "formats/paths/path_reader.h"
#include "support/boards.h"
#include "support/car_logs.h"
#include "support/test_registry.h"
#include "text/track/track_text.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

/// Drives that are drawn by hand, point by point.
class FollowingTest : public QObject {
    Q_OBJECT

    static CarRun runOf(const std::vector<Pose>& poses, const char* map = yardMap,
                        const char* plan = yardPlan) {
        const Board start = boardOf(map);
        RunSetting setting{start, {start.car}};
        setting.follow.startZone = {start.car};
        if (plan)
            setting.plan =
                std::make_shared<Frames>(readPath(plan, start)->given().playOn(start, setting.returnRule));
        return judgeRun(smoothed(poses), setting);
    }

    static QString sentenceOf(const std::vector<Point>& points, const char* map = yardMap,
                              const char* plan = yardPlan) {
        const CarRun run = runOf(driveThrough(points), map, plan);
        return followingText(run, run.frames(), contestCellCentimetres);
    }

private slots:

    void aSoundDriveIsItsPlan() {
        const CarRun run = runOf(driveThrough(yardDrive));
        QCOMPARE(run.driven.path.letters, yardPlanLetters);
        QCOMPARE(run.driven.path.legs, run.setting.plan->legs());
        QVERIFY(!run.frames().outcome().fault);
        QVERIFY(!run.following.departure);
        QVERIFY(run.fit);
        QVERIFY(std::abs(run.fit->cellSeconds - 0.5) < 0.005);
        QVERIFY(std::abs(run.fit->legSeconds - 0.6) < 0.01);
        QVERIFY(std::abs(run.secondsOfLeg(0).value_or(0) - 2.6) < 0.05);
    }

    void aCarThatNeverStopsHasNoTimeForALeg() {
        std::vector<Pose> poses = driveThrough(yardDrive, 0.5, 0);
        for (int pass = 0; pass < 6; ++pass) // Rounds the corners.
            poses = smoothed(poses);
        const CarRun run = runOf(poses);
        QCOMPARE(run.driven.path.letters, yardPlanLetters);
        QVERIFY(!run.following.departure);
        QVERIFY(run.fit && run.fit->legSeconds < 0.02);
    }

    void withNoPlanTheCarIsStillJudgedAndFitted() {
        const CarRun run = runOf(driveThrough(yardDrive), yardMap, nullptr);
        QCOMPARE(run.driven.path.letters, yardPlanLetters);
        QVERIFY(!run.following.departure);
        QVERIFY(run.fit && std::abs(run.fit->cellSeconds - 0.5) < 0.005);
        QVERIFY(!runOf(driveThrough(yardOvershoot), yardMap, nullptr).fit);
    }

    void longAndShortLegsByTurnsCanBeFitted() {
        const CarRun run =
            runOf(driveThrough({{1, 2}, {1, 3}, {5, 3}, {5, 4}, {9, 4}, {9, 5}, {5, 5}}), yardMap, nullptr);
        QVERIFY(run.fit && std::abs(run.fit->cellSeconds - 0.5) < 0.03);
    }

    void aCarOnTheEdgeOfACellDoesNotFlicker() {
        std::vector<Point> points{{1, 2}};
        for (int swing = 0; swing < 20; ++swing)
            points.push_back({swing % 2 == 0 ? 1.62 : 1.38, 2});
        points.push_back({2, 2});
        QCOMPARE(runOf(driveThrough(points, 0.5, 0.2), yardMap, nullptr).driven.path.letters, "R");
    }

    void tellsTheFaultsApart_data() {
        QTest::addColumn<std::vector<Point>>("points");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* sentence, const std::vector<Point>& points) {
            QTest::newRow(sentence) << points << QString(sentence);
        };
        row("The car drove every leg as planned, at most 4 cm from the line.",
            {{1, 2}, {5.2, 2}, {5, 1}, {6, 1}, {6, 4}, {1, 2}});
        row("Leg 1 ran 21 cm too far and pushed box 0 to (7, 2).", yardOvershoot);
        row("Leg 1 ran 10 cm too far.", {{1, 2}, {5.5, 2}, {5, 2}, {5, 1}});
        row("Leg 2 ran 16 cm too far and hit the wall at (5, 0).", {{1, 2}, {5, 2}, {5, 0.2}});
        row("Leg 1 stopped 20 cm short.", {{1, 2}, {4, 2}, {4, 1}, {5, 1}});
        row("Leg 4 stopped 20 cm short.", {{1, 2}, {5, 2}, {5, 1}, {6, 1}, {6, 3}, {1, 1}});
        row("Leg 5 stopped 22 cm short.", {{1, 2}, {5, 2}, {5, 1}, {6, 1}, {6, 4}, {2, 2.4}, {2, 2.4}});
        row("Leg 1 drifted 12 cm to its right.", {{1, 2}, {2, 2}, {3, 2.6}, {3, 2}});
        row("Leg 3 drifted 11 cm to its left and clipped the wall at (5, 0).",
            {{1, 2}, {5, 2}, {5, 1}, {5.85, 0.45}});
        row("Leg 2 set off in the wrong direction.", {{1, 2}, {5, 2}, {5, 4}});
        row("Leg 1 stalled for 3.2 s at (3, 2), 40 cm before its end.",
            {{1, 2}, {3, 2}, {3, 2}, {3, 2}, {3, 2}, {3, 2}, {5, 2}});
        row("On leg 1 the car stood in the start zone for 2.4 s, which gives the level up.",
            {{1, 2}, {1, 2}, {1, 2}, {1, 2}});
        row("The poses end on leg 3 of 5, at (5, 1).", {{1, 2}, {5, 2}, {5, 1}});
    }

    void tellsTheFaultsApart() {
        QFETCH(std::vector<Point>, points);
        QFETCH(QString, sentence);
        QCOMPARE(sentenceOf(points), sentence);
    }

    void anOvershootIsJudgedByThePlainReplay() {
        const char* map = "#######/#@$.$-#/#---.-#/#######";
        const CarRun run = runOf(driveThrough({{1, 1}, {5.05, 1}}), map, "rR");
        QCOMPARE(run.frames().path(), "rRrr");
        QCOMPARE(run.frames().outcome().fault, std::optional(PathFault::BlockedPush));
        QCOMPARE(followingText(run, run.frames(), 20),
                 "Leg 1 ran 41 cm too far and pushed box 1 against the wall at (6, 1).");
    }

    void aSlantThroughTheCornerOfAWallIsNotClear() {
        const char* map = "########/#@-----#/#---#--#/#------#/#----$.#/########";
        QCOMPARE(runOf(driveThrough({{1, 1}, {5, 3}}),
                       "########/#@-#---#/#------#/#------#/#----$.#/########", nullptr)
                     .frames()
                     .outcome()
                     .fault,
                 std::optional(PathFault::NotClear));
        QVERIFY(runOf(driveThrough({{1, 1}, {3, 4}}), map, nullptr).frames().outcome().allStepsLegal());
    }

    void standingInTheStartZoneGivesTheLevelUp() {
        const char* plan = "(1,2) (2,2) (1,2) (1,1)";
        QVERIFY(
            sentenceOf({{1, 2}, {2, 2}, {1, 2}, {1, 2}, {1, 1}}, yardMap, plan).startsWith("The car drove"));
        QVERIFY(sentenceOf({{1, 2}, {2, 2}, {1, 2}, {1, 2}, {1, 2}, {1, 2}, {1, 1}}, yardMap, plan)
                    .startsWith("On leg 2 the car stood in the start zone"));
    }

    void waitingBeforeAndAfterIsNoFault() {
        std::vector<Point> points(20, yardDrive.front());
        points.insert(points.end(), yardDrive.begin(), yardDrive.end());
        points.insert(points.end(), 20, yardDrive.back());
        const CarRun run = runOf(driveThrough(points));
        QVERIFY(!run.following.departure);
        QVERIFY(std::abs(run.driveSeconds() - runOf(driveThrough(yardDrive)).driveSeconds()) < 0.05);
    }

    void aStopInTheWrongPlaceIsAFaultEvenOnTheLine() {
        const char* plan = "(1,2) (1,3) (4,3) (8,3) (8,1)";
        QCOMPARE(sentenceOf({{1, 2}, {1, 3}, {5, 3}, {8, 3}, {8, 1}}, yardMap, plan),
                 "Leg 2 ran 20 cm too far.");
        QCOMPARE(sentenceOf({{1, 2}, {1, 3}, {3, 3}, {8, 3}, {8, 1}}, yardMap, plan),
                 "Leg 2 stopped 20 cm short.");
        QVERIFY(sentenceOf({{1, 2}, {1, 3}, {8, 3}, {8, 1}}, yardMap, plan)
                    .startsWith("The car drove every leg"));
    }

    void aCarThatFindsBackIsTimedAgain() {
        const CarRun run = runOf(driveThrough({{1, 2}, {1, 6}, {1, 1}, {6, 1}, {6, 4}, {1, 2}}));
        QCOMPARE(run.following.departure.value_or(Departure()).kind, DepartureKind::WrongWay);
        QVERIFY(!run.secondsOfLeg(1));
        QVERIFY(std::abs(run.secondsOfLeg(3).value_or(0) - 2.1) < 0.05);
    }

    void aSilentLinkIsNotBlamedOnTheCar() {
        std::vector<Pose> poses = driveThrough(yardDrive);
        std::erase_if(poses, [](const Pose& pose) { return pose.seconds > 2 && pose.seconds < 6; });
        const CarRun run = runOf(poses);
        QVERIFY(run.following.departure);
        QCOMPARE(run.following.departure->kind, DepartureKind::Gap);
        QCOMPARE(run.following.departure->leg, 0);
    }

    void strayPosesAreDropped() {
        std::vector<Pose> poses = driveThrough(yardDrive);
        const std::size_t count = poses.size();
        poses.front().seconds = -40;
        poses[50].at.x = 90;
        poses[80].seconds = 0.1;
        poses[81].seconds = 7000;
        poses.back().at.y = -30;
        dropStrayPoses(poses);
        QCOMPARE(poses.size(), count - 5);
        QVERIFY(!runOf(poses).following.departure);
    }
};

SOKOSCOPE_TEST(FollowingTest)
#include "following_test.moc"
