#include "analysis/diagnosis/reads.h"
#include "analysis/diagnosis/straighten.h"
#include "analysis/diagnosis/waypoints.h"
#include "formats/paths/path_export.h"
#include "formats/paths/path_reader.h"
#include "rules/leg.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/export.h"
#include "tasks/solve.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <cmath>

using namespace sokoscope;
using namespace sokoscope::test;

class ExportTest : public QObject {
    Q_OBJECT

    static Frames scanned(SkipRule skip, const std::string& path) {
        const Board start = boardOf(roomMap, "0", "0");
        return {start, path, {}, readsOf(Frames(start, path), {skip}).stops};
    }

    /// By sampling, which shares nothing with the code under test.
    static Bitboard touchedBySquare(Cell from, Cell to) {
        Bitboard touched;
        for (int sample = 0; sample <= 1000; ++sample) {
            const double x = std::lerp(from.x(), to.x(), sample / 1000.0);
            const double y = std::lerp(from.y(), to.y(), sample / 1000.0);
            for (const Cell cell : Bitboard::rectangle(0, 0, 9, 9))
                if (std::max(std::abs(x - cell.x()), std::abs(y - cell.y())) < 1 - 1e-9)
                    touched.set(cell);
        }
        return touched;
    }

private slots:

    void formatsAreListedInTheirOrder() {
        for (int index = 0; const PathFormatInfo& info : pathFormats())
            QCOMPARE(static_cast<int>(info.format), index++);
    }

    void waypointsSplitAtPushesAndStops() {
        QCOMPARE(exportPath(scanned(SkipRule::None, "URRRRLLLLDrrR"), PathFormat::Waypoints),
                 "x,y,step,action,phase,target,index,yaw,skip\n"
                 "1,2,0,start,recognition,box,0,-90,0\n"
                 "1,1,1,drive,recognition,,,,\n"
                 "4,1,4,drive,recognition,exit,0,180,0\n"
                 "5,1,5,drive,delivery,,,,\n"
                 "1,1,9,drive,delivery,,,,\n"
                 "1,2,10,drive,delivery,,,,\n"
                 "3,2,12,push,delivery,,,,\n"
                 "4,2,13,drive,return,,,,\n");
    }

    void aSkippedTargetKeepsItsFlag() {
        const Frames frames = scanned(SkipRule::One, "rr");
        QCOMPARE(exportPath(frames, PathFormat::Segments),
                 "from_x,from_y,to_x,to_y,action,phase,length,stops\n"
                 "1,2,1,2,start,recognition,0,box 0 -90;exit 0 skip\n"
                 "1,2,3,2,push,delivery,2,\n");
        QVERIFY(exportPath(frames, PathFormat::CArray).contains("{0, 0, 0, 0, -90},\n    {0, 1, 0, 1, 0},"));
        const QJsonDocument json = QJsonDocument::fromJson(exportPath(frames, PathFormat::Json).toUtf8());
        QCOMPARE(json["waypoints"][0]["stops"][1]["skipped"], true);
        QCOMPARE(json["segments"][0]["action"], "push");
    }

    void framesAreRowThenColumn() {
        QCOMPARE(exportPath(Frames(boardOf(roomMap), "rr"), PathFormat::Frames), "<PATH,2,1>\n<PATH,2,3>\n");
    }

    void whatIsExportedReadsBack() {
        const Frames frames(boardOf(vaultMap), "rRRDrrULLL");
        for (const PathFormat format :
             {PathFormat::Path, PathFormat::Lurd, PathFormat::Frames, PathFormat::Json})
            QCOMPARE(readPath(exportPath(frames, format), frames.start())->path, frames.path());
    }

    void theStopsOfACArrayAreNoWaypoints() {
        const Board start = boardOf(lanesMap, "01", "01");
        const Frames frames = withReads(Frames(start, "RRRRR"), {SkipRule::None}, {});
        QCOMPARE(readPath(exportPath(frames, PathFormat::CArray), start)->path, frames.path());
    }

    void aMecanumCarsRouteReadsBackWithItsSeconds() {
        const LoadedMap map{.board = boardOf(cellMap, "0", "0"), .returnRule = {Cell(1, 3)}};
        SolveOptions options = SolveOptions{.scanChoice = ScanChoice::Always}.underContestRules();
        options.scan.skip = SkipRule::None;
        const Solved solved = solveMap(map.board, map.returnRule, options, nullptr);
        const RobotProfile& robot = options.ranking.robot;
        for (const PathFormat format : {PathFormat::CArray, PathFormat::Json, PathFormat::Waypoints}) {
            const QString text = exportForMap(map, {.format = format}, options, nullptr)->text;
            const Frames read =
                withReads(readPath(text, map.board)->given().playOn(map.board, solved.request.returnRule),
                          options.scan, robot);
            QVERIFY(!read.outcome().fault && std::ranges::any_of(read.legs(), &Leg::isSlanted));
            QCOMPARE(read.outcome().cost.milliseconds(robot), solved.result.cost().milliseconds(robot));
        }
    }

    void aMecanumCarsCArrayMarksBlastsAndPhases() {
        const Frames frames(boardOf("#########/#@-*#-$.#/#########"), "RrRRrLLLLL", {Cell(1, 1)});
        QVERIFY(exportPath(frames, PathFormat::CArray, {}, {.kind = RobotKind::Mecanum})
                    .contains("    {1, 1, 0, 0, 0, PLAN_DELIVERY},\n    {3, 1, 1, 1, 0, PLAN_DELIVERY},\n"
                              "    {6, 1, 1, 0, 0, PLAN_DELIVERY},\n    {1, 1, 0, 0, 0, PLAN_RETURN},\n};"));
    }

    void straighteningKeepsTheWholeSquareClear() {
        const auto corners = [](const char* map) {
            return waypointsOf(Frames(boardOf(map), "RRRRDD"), Drives::Straightened).size();
        };
        QCOMPARE(corners("########/#@-----#/#------#/##-----#/#------#/########"), 2U);
        QCOMPARE(corners("########/#@-----#/#------#/#--#---#/#------#/########"), 3U);
    }

    void straighteningKeepsPushesAndStops() {
        const Frames frames = scanned(SkipRule::None, "URRRRLLLLDrrR");
        std::vector<int> steps;
        for (const Waypoint& waypoint : waypointsOf(frames, Drives::Straightened))
            steps.push_back(waypoint.step);
        QVERIFY((steps == std::vector{0, 1, 4, 9, 10, 12, 13}));
    }

    void theSweptCellsAgreeWithSampling() {
        Random random(7);
        const auto anyCell = [&] { return Cell(random.between(1, 8), random.between(1, 8)); };
        for (int trial = 0; trial < 200; ++trial) {
            const Cell from = anyCell();
            const Cell to = anyCell();
            QVERIFY(sweptCells(from, to) == touchedBySquare(from, to));
        }
    }
};

SOKOSCOPE_TEST(ExportTest)

#include "export_test.moc"
