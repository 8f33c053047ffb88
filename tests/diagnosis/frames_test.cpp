#include "analysis/diagnosis/blasts.h"
#include "analysis/diagnosis/divergence.h"
#include "analysis/diagnosis/path_style.h"
#include "analysis/motion.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class FramesTest : public QObject {
    Q_OBJECT

private slots:

    void everyBoardIsThatOfThePlainReplay() {
        std::string path = "rRRD";
        for (int lap = 0; lap < 40; ++lap)
            path += "UD";
        path += "rr";
        const Frames frames(boardOf(vaultMap), path);
        QCOMPARE(frames.lastStep(), 86);
        for (int step = 0; step <= frames.lastStep(); ++step) {
            const Replay played = replay(frames.start(), path.substr(0, step));
            QVERIFY(frames.boardAt(step) == played.end);
            QVERIFY(frames.at(step).cost == played.cost);
        }
    }

    void stopsAtTheIllegalStep() {
        const Frames frames(boardOf(roomMap), "URddRR");
        QCOMPARE(frames.lastStep(), 3);
        QCOMPARE(frames.illegalEvent()->fault, PathFault::BlockedPush);
        QVERIFY(frames.boardAt(6) == frames.end());
    }

    void knowsItsLegsAndItsTimes() {
        const std::array stops{Stop{.step = 1}, Stop{.kind = TargetKind::Exit, .step = 1, .skipped = true}};
        const Frames frames(boardOf(roomMap), "UDrrLL", {Cell(1, 2)}, stops);
        QCOMPARE(frames.phaseOf(1), PathPhase::Recognition);
        QCOMPARE(frames.phaseOf(4), PathPhase::Delivery);
        QCOMPARE(frames.phaseOf(5), PathPhase::Return);
        QCOMPARE(frames.outcome().cost.scans, 1);
        // A cell and a scan take 0.6 s; the reversal and the next cell 2.4 s more.
        QCOMPARE(positionAt(frames, {}, 0.3), 0.5);
        QCOMPARE(positionAt(frames, {}, 1.8), 1.5);
        QCOMPARE(positionAt(frames, {}, 3), 2.0);
    }

    void choosesTheStyleThatFits() {
        const Board board = boardOf(roomMap);
        QCOMPARE(fittingStyle(board, "rrLL"), PathStyle::LowerPush);
        QCOMPARE(fittingStyle(board, "RRll"), PathStyle::Lurd);
        QCOMPARE(fittingStyle(board, "RRLL"), PathStyle::Plain);
        QCOMPARE(fittingStyle(board, "rrll"), PathStyle::Plain);
        QCOMPARE(toLowerPushStyle(board, "RRLLx", PathStyle::Plain), "rrLLx");
        // Mixed case means something, so a push left unmarked stays a fault.
        QCOMPARE(fittingStyle(board, "rULDR"), PathStyle::LowerPush);
        QCOMPARE(fittingStyle(board, "rURD"), PathStyle::LowerPush);
    }

    void findsWherePathsPart() {
        QCOMPARE(firstDivergence("RRU", "RRD"), 3);
        QCOMPARE(firstDivergence("RR", "RRD"), 3);
        QCOMPARE(firstDivergence("RR", "RR"), std::nullopt);
    }

    void describesEachBlast() {
        const std::vector<PlannedBlast> blasts = plannedBlasts(Frames(boardOf(vaultMap), "rRRDrr"));
        QCOMPARE(blasts.size(), 1U);
        QCOMPARE(blasts[0].step, 1);
        QVERIFY((blasts[0].route == std::vector{Cell(2, 1), Cell(3, 1)}));
        QVERIFY(blasts[0].zone == Bitboard::rectangle(2, 1, 4, 2));
        QVERIFY(blasts[0].removed == Bitboard::rectangle(3, 1, 3, 2));
        QVERIFY(blasts[0].opened == Bitboard::rectangle(4, 1, 7, 3));
    }
};

SOKOSCOPE_TEST(FramesTest)

#include "frames_test.moc"
