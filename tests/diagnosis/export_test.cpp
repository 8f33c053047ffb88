#include "analysis/diagnosis/reads.h"
#include "analysis/diagnosis/straighten.h"
#include "analysis/diagnosis/waypoints.h"
#include "formats/paths/path_export.h"
#include "formats/paths/path_reader.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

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
    static double clearance(Cell from, Cell to, const Bitboard& obstacles) {
        double least = 99;
        for (int sample = 0; sample <= 400; ++sample) {
            const double x = std::lerp(from.x(), to.x(), sample / 400.0);
            const double y = std::lerp(from.y(), to.y(), sample / 400.0);
            for (const Cell cell : obstacles)
                least = std::min(least, std::hypot(std::max(0.0, std::abs(x - cell.x()) - 0.5),
                                                   std::max(0.0, std::abs(y - cell.y()) - 0.5)));
        }
        return least;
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

    void aWiderCarNeedsMoreCorners() {
        const Frames frames(boardOf("########/#@-----#/#------#/#--#---#/#------#/########"), "RRRRDD");
        QCOMPARE(waypointsOf(frames).size(), 3U);
        QCOMPARE(waypointsOf(frames, 0.44).size(), 2U);
        QCOMPARE(waypointsOf(frames, 0.45).size(), 3U);
    }

    void straighteningKeepsPushesAndStops() {
        const Frames frames = scanned(SkipRule::None, "URRRRLLLLDrrR");
        std::vector<int> steps;
        for (const Waypoint& waypoint : waypointsOf(frames, 0.5))
            steps.push_back(waypoint.step);
        QVERIFY((steps == std::vector{0, 1, 4, 9, 10, 12, 13}));
    }

    void clearanceAgreesWithSampling() {
        Random random(7);
        const Bitboard room = Bitboard::rectangle(1, 1, 8, 8);
        const auto anyCell = [&] { return Cell(random.between(1, 8), random.between(1, 8)); };
        int blocked = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const Cell from = anyCell();
            const Cell to = anyCell();
            const Bitboard obstacles =
                Bitboard{anyCell(), anyCell(), anyCell(), anyCell()} - Bitboard{from, to};
            const double width = random.between(1, 10) / 10.0;
            const double margin = clearance(from, to, obstacles) - width / 2;
            if (std::abs(margin) > 0.02)
                QCOMPARE(clearsStraightDrive(from, to, room - obstacles, width), margin > 0);
            blocked += margin < 0 ? 1 : 0;
        }
        QVERIFY(blocked > 100 && blocked < 500);
    }
};

SOKOSCOPE_TEST(ExportTest)

#include "export_test.moc"
