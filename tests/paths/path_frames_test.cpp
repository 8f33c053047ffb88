#include "analysis/frames.h"
#include "formats/paths/path_reader.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/depot.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class PathFramesTest : public QObject {
    Q_OBJECT

    using Writer = QPoint (*)(int x, int y);

    const Board m_board = boardOf(depotMap);

    /// As teams count, written without the code under test.
    const QList<Writer> m_writers{
        [](int x, int y) { return QPoint(x, y); },         [](int x, int y) { return QPoint(y, x); },
        [](int x, int y) { return QPoint(x - 1, y - 1); }, [](int x, int y) { return QPoint(y - 1, x - 1); },
        [](int x, int y) { return QPoint(x, 11 - y); },    [](int x, int y) { return QPoint(x - 1, 10 - y); },
        [](int x, int y) { return QPoint(x + 1, y + 1); }, [](int x, int y) { return QPoint(11 - y, x); },
        [](int x, int y) { return QPoint(y, 15 - x); },
    };

    static QString written(QList<QPoint> points, Writer writer) {
        for (QPoint& point : points)
            point = writer(point.x(), point.y());
        return linesOf("({x},{y})", points, " ");
    }

    Frames framesOf(const QString& text, const PathOptions& options = {}) const {
        const Expected<PathReading> read = readPath(text, m_board, {}, options);
        return {m_board, read->path, {}, {}, read->legs};
    }

private slots:

    void aRightPathIsFoundInEveryFrame() {
        for (const Writer writer : m_writers)
            for (const int first : {0, 1})
                QCOMPARE(framesOf(written(depotWaypoints.mid(first), writer)).path(), depotPlan);
        QVERIFY(readPath(written(depotWaypoints, m_writers[5]), m_board)
                    ->notes.first()
                    .contains("inside the border, with rows counted from the bottom"));
    }

    void aWrongPathIsJudgedWhereItBeginsOnTheCar() {
        const QList<QPoint> crash{{1, 6}, {1, 4}, {7, 4}, {7, 3}, {10, 3}, {10, 7}};
        for (const Writer writer : m_writers) {
            const Frames frames = framesOf(written(crash, writer));
            QCOMPARE(frames.outcome().fault, PathFault::Wall);
            QCOMPARE(frames.end().car, Cell(10, 4));
        }
    }

    void aWrongPathIsNeverMadeToLookRight() {
        Random random(12);
        int illegal = 0;
        for (int round = 0; round < 500; ++round) {
            QList<QPoint> points{{1, 6}};
            for (int leg = 0; leg < 10; ++leg)
                points << (leg % 2 == round % 2 ? QPoint(random.between(1, 14), points.last().y())
                                                : QPoint(points.last().x(), random.between(1, 10)));
            const QString text = written(points, m_writers[0]);
            const Frames asWritten = framesOf(text, {.frame = PathFrame{}, .runIndex = 0});
            QCOMPARE(framesOf(text, {.runIndex = 0}).path(), asWritten.path());
            illegal += asWritten.illegalEvent().has_value();
        }
        QVERIFY(illegal > 100);
    }

    void theFilesOwnFrameIsThePlainest() {
        const PathOptions turned{{Orientation::TurnClockwise}};
        QCOMPARE(framesOf("LLUUUUUULuuuUUURRrr", turned).path(), depotPlan);
        QCOMPARE(framesOf("LLU", turned).path(), "UUR");
        QCOMPARE(framesOf(depotPlan, turned).path(), depotPlan);
        QCOMPARE(framesOf("(0,3) (2,3)", {{.origin = PathOrigin::Interior}}).path(), "UURR");
    }

    void mirroredLettersAreNotCorrected() {
        QCOMPARE(framesOf("DDRRRRRRDrrrRRRUUuu", {.style = PathStyle::LowerPush}).path(),
                 "DDRRRRRRDrrrRRRUUuu");
    }

    void aSlantedLegIsADrive() {
        const Frames frames = framesOf("(1,6) (7,4) (7,3) (10,3) (13,5) (13,7)");
        QVERIFY(!frames.outcome().fault);
        QVERIFY((frames.legs() == std::vector<Leg>{{0, {1, 6}, {7, 4}},
                                                   {8, {7, 4}, {7, 3}},
                                                   {9, {7, 3}, {10, 3}},
                                                   {12, {10, 3}, {13, 5}},
                                                   {17, {13, 5}, {13, 7}}}));
        QVERIFY(frames.slantAt(8) && !frames.slantAt(9) && !frames.slantAt(12) && frames.slantAt(13));
    }

    void aSlantedLegThatTouchesAnythingIsNotClear() {
        for (const auto& [text, steps] : {std::pair{"(1,6) (1,4) (7,3)", 2}, {"(1,6) (7,4) (9,3)", 8}}) {
            const Frames frames = framesOf(text);
            QCOMPARE(frames.outcome().fault, PathFault::NotClear);
            QCOMPARE(frames.lastStep(), steps);
            QVERIFY(!replay(m_board, frames.path()).allStepsLegal());
        }
    }

    void theStepsOfAClearLegAreLegal() {
        Board board = m_board;
        int clear = 0;
        for (const Cell from : m_board.freeCells()) {
            board.car = from;
            for (const Cell to : m_board.freeCells()) {
                const Replay played = replay(board, stepsForLeg(board.freeCells(), board.car, to).view());
                QCOMPARE(played.allStepsLegal() && played.end.car == to, obstaclesOnLeg(board, to).none());
                clear += played.allStepsLegal();
            }
        }
        QVERIFY(clear > 5000);
    }
};

SOKOSCOPE_TEST(PathFramesTest)
#include "path_frames_test.moc"
