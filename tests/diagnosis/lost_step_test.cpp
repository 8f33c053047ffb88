#include "analysis/diagnosis/waste.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/debug_maps.h"
#include "support/test_registry.h"
#include "tasks/solve_runner.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

class LostStepTest : public QObject {
    Q_OBJECT

    SolveRunner m_runner{{.threads = 1}};
    const Host m_host = m_runner.host(Effort::Normal);

    static std::string wander(Board board, int steps, Random& random) {
        std::string path;
        while (std::ssize(path) < steps && !board.allDelivered())
            if (const char letter = letterFor(board, allDirections[random.below(4)]);
                !applyStep(board, letter).fault)
                path += letter;
        return path;
    }

    std::optional<Completion> repaired(const Frames& frames) {
        return repair(frames, winnabilityOf(frames, {}, m_host), {}, {}, m_host);
    }

private slots:

    void findsTheStepBeforeTheIllegalOne() {
        const std::optional<FirstLostStep> firstLost =
            winnabilityOf(Frames(boardOf(roomMap), "URdRRDD"), {}, m_host).firstLost;
        QCOMPARE(firstLost->step, 3);
        QVERIFY(firstLost->exact);
        QVERIFY(firstLost->reason.cells.has({2, 3}));
    }

    void aWinnablePathHasNoLostStep() {
        const Winnability winnability = winnabilityOf(Frames(boardOf(roomMap), "rUU"), {}, m_host);
        QVERIFY(!winnability.firstLost);
        QVERIFY(winnability.winnable);
    }

    void anUnsolvableMapIsLostFromTheStart() {
        const Frames frames(boardOf("######/#$---#/#-@-.#/######"), "R");
        QCOMPARE(winnabilityOf(frames, {}, m_host).firstLost->step, 0);
        QVERIFY(!repaired(frames));
    }

    void bisectionAgreesWithTryingEveryStep() {
        Random random(4);
        int doomed = 0;
        for (int trial = 0; trial < 60; ++trial) {
            const Board start = trial % 2 == 0
                                    ? boardOf(lanesMap, "01", "10")
                                    : boardOf("########/#@-*-#-#/#--$-#.#/#-*--#-#/#----###/########");
            const Frames frames(start, wander(start, 60, random));
            std::optional<int> lost;
            for (int step = frames.lastStep(); step >= 0; --step)
                if (decideSolvable(frames.boardAt(step), {}, m_host).status == Status::Unsolvable)
                    lost = step;
            const std::optional<FirstLostStep> firstLost = winnabilityOf(frames, {}, m_host).firstLost;
            QCOMPARE(firstLost ? std::optional(firstLost->step) : std::nullopt, lost);
            doomed += lost > 0 ? 1 : 0;
        }
        QVERIFY(doomed > 10 && doomed < 60);
    }

    void repairKeepsAllBeforeTheLosingStep() {
        const Frames frames(boardOf(roomMap), "URdd", {Cell(1, 2)});
        const std::optional<Completion> found = repaired(frames);
        QCOMPARE(found->kept, 2);
        QVERIFY(found->path.letters.starts_with("UR"));
        QVERIFY(!replay(frames.start(), found->path.letters, frames.returnRule()).fault);
    }

    void repairKeepsEveryLegalStepOfAWinnablePath() {
        QCOMPARE(repaired(Frames(boardOf(roomMap), "rUU"))->kept, 2);
        QCOMPARE(repaired(Frames(boardOf(roomMap), "rr", {Cell(1, 2)}))->path.letters, "rrLL");
    }

    void repairBacksOffToKeepTheWayHomeOpen() {
        // The last step leaves the bomb in the corner that is home, for good.
        const Frames frames(boardOf("#######/#--*--#/#-----#/#@$.--#/#######"), "rURRUll", {Cell(1, 1)});
        QCOMPARE(frames.outcome().fault, PathFault::NotHome);
        const std::optional<Completion> found = repaired(frames);
        QVERIFY(found->wins);
        QCOMPARE(found->kept, 6);
    }

    void wasteIsWhereTheTurnsAreSpent() {
        const Frames frames(boardOf(lanesMap, "01", "01"), "UrrrrUDDLLLLDrrrr");
        const WasteReport report = findWaste(frames, 0, {}, m_host);
        int wasted = 0;
        for (const Waste& waste : report.wastes) {
            wasted += waste.turns;
            QVERIFY(!replay(frames.start(), waste.betterPath.letters).fault);
            QVERIFY(waste.betterPath.letters.starts_with(frames.path().substr(0, waste.firstStep - 1)));
        }
        QCOMPARE(wasted, frames.outcome().cost.turns - report.ours.cost.turns);
        QCOMPARE(report.wastes.back().firstStep, 6);
        QCOMPARE(report.wastes.back().lastStep, 13);
    }

    void theBestPlanWastesNothing() {
        QVERIFY(findWaste(Frames(boardOf(roomMap), "rrLL", {Cell(1, 2)}), 0, {}, m_host).wastes.empty());
    }
};

SOKOSCOPE_TEST(LostStepTest)

#include "lost_step_test.moc"
