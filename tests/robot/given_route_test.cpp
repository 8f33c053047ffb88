#include "analysis/diagnosis/reads.h"
#include "formats/maps/map_reader.h"
#include "formats/maps/map_writer.h"
#include "formats/maps/saved_plan.h"
#include "formats/paths/path_reader.h"
#include "formats/paths/typed_path.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class GivenRouteTest : public QObject {
    Q_OBJECT

    static constexpr RobotProfile car{.kind = RobotKind::Mecanum};
    static constexpr auto route = "(1,3) (2,3):b1:b0 (3,3) (5,1) (6,1):e0";

    static PathReading read(const QString& text, const char* map = lanesMap) {
        return *readPath(text, boardOf(map), {}, {.frame = PathFrame{}});
    }

    static Frames played(const QString& text) { return read(text).given().playOn(boardOf(lanesMap)); }

    static PathCost costWithReads(const QString& text, const ScanOptions& scan = {}) {
        return withReads(played(text), scan, car).outcome().cost;
    }

private slots:

    void eachWaypointIsAStop() {
        QCOMPARE(played("(1,3) (7,3)").outcome().cost.seconds(car), 3.2);
        QCOMPARE(played("(1,3) (4,3) (7,3)").outcome().cost.seconds(car), 4.0);
        QCOMPARE(played("(1,3) (3,3) (5,1)").outcome().cost.milliseconds(car), 1600 + 800 + 1131);
    }

    void aListOfEveryCellIsAGridPath() {
        QCOMPARE(played("(1,3) (2,3) (3,3) (4,3) (4,2)").outcome().cost.legs, 2);
    }

    void readsAreInTheOrderThatTurnsLeast() {
        // Up, down, down, up; and not up, down, up, down.
        const PathCost cost = costWithReads("(1,3) (2,3) (6,3)", {SkipRule::None});
        QCOMPARE(cost.scans, 4);
        QCOMPARE(cost.spins, 5);
        QCOMPARE(cost.legs, 2);
    }

    void aReadWaitsForAWaypoint() {
        // It passes exit 0 at (6, 3) first, but stops beside it only at (7, 2).
        const Reads reads = readsOf(played("(1,3) (2,3) (7,3) (7,2)"), {}, car);
        QVERIFY(reads.complete);
        QCOMPARE(reads.routeEnd, 7);
    }

    void aReadBetweenWaypointsCostsAStop() { QCOMPARE(costWithReads("(1,3) (6,3)").legs, 2); }

    void nothingIsReadInsideASlantedLeg() {
        const Frames frames = played("(1,3) (3,3) (7,1)");
        QVERIFY(readsOf(frames, {}).complete);
        QVERIFY(!readsOf(frames, {}, car).complete);
    }

    void theTextMaySayWhatIsRead() {
        const Frames frames = withReads(played(route), {}, car);
        QCOMPARE(frames.outcome().cost.scans, 3);
        QCOMPARE(frames.stops().front().number, 1);
        QCOMPARE(frames.outcome().cost.spins, 5);
        QCOMPARE(typedPath(frames.start().car, givenPathOf(frames)), route);
    }

    void aRouteInJsonHasItsReads() {
        const PathReading reading = read(R"({"plan": {"path": "U"}, "route": {"waypoints": [
            {"cell": [1, 3], "reads": []},
            {"reads": [{"kind": "box", "index": 1}, {"kind": "box", "index": 0}], "cell": [2, 3]},
            {"cell": [3, 3], "reads": [], "blast": [4, 4]}, {"cell": [5, 1], "reads": []},
            {"cell": [6, 1], "reads": [{"kind": "exit", "index": 0}]}]}})");
        QCOMPARE(typedPath({1, 3}, reading.given()), route);
        QCOMPARE(reading.placeOfStep(1)->line, 3);
    }

    void aReadThatCannotBeIsNamed() {
        const PathReading reading = read("(1,3) (3,3):b0 (5,1):e9");
        QVERIFY(reading.reads.empty());
        QVERIFY(reading.notes.join(' ').contains("reads box 0 from (3, 3), where it cannot be seen"));
    }

    void theStartZoneIsReadFromOnlyIfItMustBe() {
        const ScanOptions scan{.noReadFrom = {Cell(2, 3)}};
        for (const RobotProfile& robot : {car, RobotProfile()}) {
            const auto zoneReads = [&](const QString& text) {
                return readsFrom(withReads(played(text), scan, robot), scan.noReadFrom).size();
            };
            QVERIFY(zoneReads("(1,3) (2,3) (6,3)") > 0);
            QCOMPARE(zoneReads("(1,3) (2,3) (3,3) (3,2) (3,4) (3,3) (6,3)"), 0U);
        }
    }

    void aSavedPlanKeepsItsLegsAndReads() {
        const MapFile map{.grid = gridOf(lanesMap), .plans = {savedPlanOf("Ours", read(route).given(), car)}};
        const MapFile again = readMapText(documentText(map))->map;
        QVERIFY(again == map);
        QCOMPARE(typedPath({1, 3}, givenPathOf(again.plans.first(), boardOf(lanesMap), {})), route);
    }

    void aSavedLegOutlivesAWallBesideIt() {
        const char* const open = "########/#@-----#/#------#/#------#/########";
        const char* const walled = "########/#@----##/#------#/##-----#/########";
        const SavedPlan plan = savedPlanOf({}, read("(1,1) (6,3)", open).given(), car);
        QVERIFY(!replay(boardOf(walled), plan.path).allStepsLegal());
        QCOMPARE(givenPathOf(plan, boardOf(walled), {}).playOn(boardOf(walled)).end().car, Cell(6, 3));
    }

    void damagedLegsAndReadsAreFaults() {
        for (const char* const member : {R"("legs": [[0, 9]])", R"("legs": [[1, 2], [0, 1]])", R"("legs": 3)",
                                         R"("reads": [{"kind": "box", "index": 10, "step": 0}])"}) {
            const MapReading reading = *readMapText(documentText({.grid = gridOf(lanesMap), .title = "x"}) +
                                                    R"(plan: {"name": "a", "path": "RR", )" + member + "}\n");
            QVERIFY2(reading.faults.size() == 1 && !reading.mayOverwrite, member);
        }
    }
};

SOKOSCOPE_TEST(GivenRouteTest)

#include "given_route_test.moc"
