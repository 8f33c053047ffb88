#include "analysis/diagnosis/diagnosis.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/solve_runner.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class RouteTest : public QObject {
    Q_OBJECT

    SolveRunner m_runner{{.threads = 1}};

    LabellingAudit audit(const char* map, const std::string& route) {
        return *diagnose(Frames(boardOf(map, "01", "01"), route), {.scan = ScanOptions()},
                         m_runner.host(Effort::Normal))
                    .labellings;
    }

private slots:

    void listsWhatIsNeverRead() {
        const Reads reads = readsOf(Frames(boardOf(lanesMap), "RR"), {});
        QVERIFY(!reads.complete);
        QCOMPARE(reads.unreadBoxes.count(), 0U);
        QCOMPARE(reads.unreadExits.count(), 2U);
        QCOMPARE(reads.stops.at(0).direction, Direction::Up);
        QCOMPARE(reads.routeEnd, 1);
    }

    void followsTheSkipRuleAndTheCameraRange() {
        const Frames frames(boardOf(ledgeMap), "RRRRR");
        QVERIFY(readsOf(frames, {SkipRule::One}).stops.back().skipped);
        QVERIFY(!readsOf(frames, {SkipRule::None}).complete);
        QVERIFY(readsOf(frames, {SkipRule::None, 2}).complete);
    }

    void theRouteOfAWholeDriveEndsOnceEnoughIsRead() {
        const Reads reads = readsOf(Frames(boardOf(lanesMap), std::string("RRRRRLLLLL") + lanesPlan), {});
        QCOMPARE(reads.routeEnd, 5);
    }

    void namesTheLabellingThatAPushSpoils() {
        const LabellingAudit found = audit(ledgeMap, "Ru");
        QCOMPARE(found.checked, 2);
        QCOMPARE(found.spoiled.size(), 1U);
        QCOMPARE(found.spoiled[0].step, 2);
        QCOMPARE(found.spoiled[0].start.exits[0].label.text(), "1");
        QCOMPARE(audit(lanesMap, "Ru").spoiled.size(), 2U);
    }

    void whatFollowsADeliveryIsNoPartOfTheRoute() {
        // The last push kills the second box, and the exit below is read only after that.
        QVERIFY(audit(lanesMap, "RLUrrrrDLLLdRRRR").spoiled.empty());
    }

    void aLuckyDeliveryInTheRouteIsAuditedToo() {
        const char* map = "########/#------#/#@-$--.#/#------#/#--$-.-#/#------#/########";
        QCOMPARE(audit(map, "RrrrDLL").spoiled.size(), 1U);
        QCOMPARE(audit(map, "Rrrr").spoiled.size(), 1U);
    }

    void aLongAuditReportsItsProgressAndIsCutShort() {
        const Frames frames(boardOf("################/#--------------#/#-$-$-$-$-$-$--#/#--------------#/"
                                    "#@$------------#/#--------------#/#-.-.-.-.-.-.-.#/#--------------#/"
                                    "################"),
                            "r");
        std::vector<int> reported;
        const LabellingAudit found =
            auditLabellings(frames, 1, {{Effort::Quick}, 25'000'000}, m_runner.host(Effort::Quick),
                            [&](const LabellingAudit& soFar) { reported.push_back(soFar.checked); });
        QVERIFY(found.cutShort);
        QCOMPARE(found.total, 5040);
        QCOMPARE(reported.size(), 1U);
        QVERIFY(reported[0] > 0 && reported[0] < found.checked && found.checked < 720);
        QVERIFY(!audit(ledgeMap, "Ru").cutShort);
    }

    void aRouteThatOnlyDrivesSpoilsNothing() {
        const LabellingAudit found = audit(lanesMap, "RRRRR");
        QCOMPARE(found.checked, 2);
        QVERIFY(found.spoiled.empty());
    }
};

SOKOSCOPE_TEST(RouteTest)

#include "route_test.moc"
