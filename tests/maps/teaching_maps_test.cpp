#include "analysis/design/bomb_roles.h"
#include "analysis/design/map_facts.h"
#include "design/trials.h"
#include "maps/bundled.h"
#include "support/test_registry.h"
#include "text/messages.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

/// What the best plan of a technique's map does.
struct TechniqueUse {
    explicit TechniqueUse(const QString& name) : start(bundledBoard(":/maps/techniques/" + name + ".txt")) {
        Board board = start;
        const Trial trial = trialOf(start);
        for (const char letter : trial.result.plan.value().path.view()) {
            const Cell from = board.car;
            const StepEvent event = applyStep(board, letter);
            if (event.box) {
                pushes += '$';
                boxCrossesRubble = boxCrossesRubble || start.walls.has(board.boxes[*event.box].cell);
                pushesFromRubble = pushesFromRubble || start.walls.has(from);
            } else if (event.bomb) {
                pushes += event.blast ? '!' : '*';
            }
        }
        pushes.erase(std::unique(pushes.begin(), pushes.end()), pushes.end());
        needed = bombsNeeded(trial, SolveRunner().host(Effort::Quick)).atLeast;
    }

    Board start;
    std::string pushes; ///< Runs of pushes in order: `$` of a box, `*` of a bomb, `!` for a blast.
    bool boxCrossesRubble = false;
    bool pushesFromRubble = false;
    int needed = 0;
};

} // namespace

class TeachingMapsTest : public QObject {
    Q_OBJECT

private slots:

    void everyTechniqueNeedsAllItsBombs() {
        for (const QString& file : bundledFiles("techniques")) {
            const TechniqueUse use(QFileInfo(file).baseName());
            QVERIFY2(use.needed > 0 && use.needed == use.start.bombs.size(), qPrintable(file));
        }
    }

    void blastsServeWhatTheTitlesSay() {
        const TechniqueUse forCar("1-way-for-the-car");
        QCOMPARE(MapFacts(forCar.start).accessTo(forCar.start.boxes[0].cell), Access::Blasting);
        QVERIFY(!forCar.boxCrossesRubble);
        const TechniqueUse forBox("2-way-for-a-box");
        QCOMPARE(MapFacts(forBox.start).accessTo(forBox.start.exits[0].cell), Access::Driving);
        QVERIFY(forBox.boxCrossesRubble);
        const TechniqueUse forRoom("3-room-behind-a-box");
        QVERIFY(forRoom.pushesFromRubble && !forRoom.boxCrossesRubble);
        const MapFacts chain(TechniqueUse("5-bomb-frees-bomb").start);
        QVERIFY(chain.wallsInReach[0].any() && chain.wallsInReach[1].none());
        QVERIFY(TechniqueUse("8-open-a-corner").pushesFromRubble);
        QVERIFY(TechniqueUse("9-thaw-frozen-boxes").pushesFromRubble);
    }

    void thingsAreLeftAndFetchedAgain() {
        QCOMPARE(TechniqueUse("4-box-aside-for-a-bomb").pushes, "$*!$");
        const std::string parking = TechniqueUse("6-park-a-box").pushes;
        QVERIFY(parking.starts_with("$*") && parking.ends_with("!$"));
        QCOMPARE(TechniqueUse("7-park-a-bomb").pushes, "*$*!$");
    }

    void eachProofHasTheMapOfItsName() {
        const QStringList files = bundledFiles("deadlocks");
        for (int number = 0; number < static_cast<int>(ReasonCode::ConstraintsUnmet); ++number) {
            const auto code = static_cast<ReasonCode>(number);
            const QStringList named = files.filter(codeOf(code).replace('_', '-'));
            QCOMPARE(named.size(), 1);
            Request request{.board = bundledBoard(named.front())};
            if (code == ReasonCode::PinMismatch) {
                QCOMPARE(SolveRunner().solve(request).status, Status::Solved);
                request.pins[0] = 0;
            }
            const Result result = SolveRunner().solve(request);
            QCOMPARE(result.status, Status::Unsolvable);
            QCOMPARE(codeOf(result.reason.value().code), codeOf(code));
        }
    }

    void failedPlansFailAsTheirNotesSay() {
        // The fault, and whether the boxes could still be delivered from where the plan stops.
        const QList<std::pair<QString, bool>> claims{{"blocked_push", true},
                                                     {"wall", true},
                                                     {"bomb_into_border", true},
                                                     {"empty_push", true},
                                                     {"unmarked_push", true},
                                                     {"incomplete", false},
                                                     {"blocked_push", false},
                                                     {"incomplete", true},
                                                     {"not_home", true},
                                                     {"empty_push", true},
                                                     {"", true}};
        const QStringList files = bundledFiles("failed-plans");
        QCOMPARE(files.size(), claims.size());
        for (const QString& file : files) {
            const auto& [fault, winnable] = claims[files.indexOf(file)];
            const MapFile map = bundledMap(file);
            const Board board = bundledBoard(file);
            const Replay failed = replay(board, map.plans.at(0).path, {board.car});
            const Replay working = replay(board, map.plans.at(1).path, {board.car});
            QCOMPARE(failed.fault ? codeOf(*failed.fault) : QString(), fault);
            QCOMPARE(SolveRunner().decideSolvable(failed.end, {}).status == Status::Solved, winnable);
            QCOMPARE(working.fault, std::nullopt);
            QVERIFY(failed.fault || failed.cost.turns > working.cost.turns);
        }
    }
};

SOKOSCOPE_TEST(TeachingMapsTest)
#include "teaching_maps_test.moc"
