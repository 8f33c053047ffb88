#include "analysis/motion.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class MotionTest : public QObject {
    Q_OBJECT

    static constexpr RobotProfile car{.kind = RobotKind::Mecanum};

    static Motion motionAtTime(const Frames& frames, double seconds) {
        return motionAt(frames, car, positionAt(frames, car, seconds));
    }

private slots:

    void aLegSpeedsUpAndBrakes() {
        // 0.8 s and four cells of 0.4 s.
        const Frames frames(boardOf(lanesMap), "RRRR");
        const auto driven = [&](double seconds) {
            return stepsDrivenAt(frames, car, positionAt(frames, car, seconds));
        };
        QCOMPARE(secondsAt(frames, car, 4), 2.4);
        QCOMPARE(driven(0.4), 0.25);
        QCOMPARE(driven(1.2), 2.0);
        QCOMPARE(driven(2.0), 3.75);
        QCOMPARE(driven(9), 4.0);
    }

    void theBodyTurnsOnlyToRead() {
        const std::array stops{Stop{TargetKind::Box, 0, 1, Direction::Up}};
        const Frames frames(boardOf(lanesMap), "RLD", {}, stops);
        QCOMPARE(motionAtTime(frames, 1.1).degrees, 90.0);
        QCOMPARE(motionAtTime(frames, 1.7).move, 1.0);
        QCOMPARE(motionAtTime(frames, 1.7).degrees, 45.0);
        for (const double seconds : {2.3, 3.0, 3.7, 4.8})
            QCOMPARE(motionAtTime(frames, seconds).degrees, 0.0);
    }

    void aReadAtTheStartComesBeforeTheFirstStep() {
        const std::array stops{Stop{TargetKind::Box, 0, 0, Direction::Down}};
        const Frames frames(boardOf(lanesMap), "R", {}, stops);
        QCOMPARE(motionAtTime(frames, 0.5).degrees, 135.0);
        QCOMPARE(motionAtTime(frames, 1.1).move, 0.0);
        QCOMPARE(motionAtTime(frames, 1.8).move, 0.5);
    }

    void theCarWaitsForABlast() {
        const Motion motion = motionAtTime(Frames(boardOf(vaultMap), "rR"), 1.45);
        QCOMPARE(motion.move, 1.0);
        QCOMPARE(motion.effect, 0.5);
    }

    void aCarThatTakesNoTimeIsAtTheEndAtOnce() {
        constexpr RobotProfile instant{0, 0, 0, 0, 0, RobotKind::Mecanum};
        const Frames frames(boardOf(vaultMap), "rRRD");
        QCOMPARE(positionAt(frames, instant, 0), 4.0);
        QCOMPARE(motionAt(frames, instant, 1.5).move, 1.0);
    }
};

SOKOSCOPE_TEST(MotionTest)

#include "motion_test.moc"
