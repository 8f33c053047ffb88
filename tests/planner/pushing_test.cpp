#include "planner/delivery/search/problem.h"
#include "planner/random_requests.h"
#include "planner/recognition/scan_game.h"
#include "rules/random.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QTest>

#include <vector>

using namespace sokoscope;
using namespace sokoscope::test;

/// The delivery search and recognition each push objects in their own way, for speed. Both must agree with
/// the plain replay.
class PushingTest : public QObject {
    Q_OBJECT

    /// The delivery search's view of a game.
    struct DeliveryPlayer {
        planner::Problem problem;
        planner::Position position = problem.start();

        bool play(Direction direction) {
            const planner::Scene scene = problem.sceneOf(position);
            const Cell next = position.car + direction;
            if (scene.free.has(next)) {
                position.car = next;
                position.setHeading(direction);
                return true;
            }
            if (!problem.pushableIn(position, scene)[direction].has(next))
                return false;
            position = problem.after(position, scene.floor, {next, direction});
            return true;
        }

        /// Boxes of one label may have swapped numbers, so they are compared by cell.
        bool agreesWith(const Board& board) const {
            const Board own = problem.boardOf(position);
            const auto hasTwin = [&](const Target& box) {
                const std::optional<int> twin = own.boxAt(box.cell);
                return !box.present || (twin && own.boxes[*twin].label == box.label);
            };
            return own.walls == board.walls && own.exits == board.exits &&
                   own.boxCells() == board.boxCells() &&
                   std::all_of(board.boxes.begin(), board.boxes.end(), hasTwin) &&
                   own.bombCells() == board.bombCells() && own.car == board.car &&
                   own.heading == board.heading && problem.sceneOf(position).free == board.freeCells();
        }
    };

    /// Recognition's view of a game.
    struct RecognitionPlayer {
        planner::ScanGame game;
        planner::ScanState state = game.start();

        bool play(Direction direction) {
            if (!state.free.has(state.car + direction))
                return game.push(state, direction);
            game.play(state, {state.car + direction, direction});
            return true;
        }

        bool agreesWith(const Board& board) const {
            for (int number = 0; number < board.boxes.size(); ++number)
                if (board.boxes[number].present && state.boxes[number] != board.boxes[number].cell)
                    return false;
            return state.floor == board.floor() && state.bombs == board.bombCells() &&
                   state.free == board.freeCells() && state.car == board.car &&
                   state.heading == board.heading;
        }
    };

    /// How often the games met each case that the three could get wrong.
    struct CasesMet {
        int deliveries = 0;
        int boxesOnOtherExits = 0;
        int blockedPushes = 0;
        int bombsIntoBorder = 0;
        int blastsBesideBorder = 0;
        int blastsOfSeveralWalls = 0;
        int blastsFromBlastedCells = 0;
        int openReturns = 0;

        void add(const Board& start, const Board& before, const StepEvent& event, bool boxOntoExit) {
            deliveries += event.exit.has_value();
            boxesOnOtherExits += boxOntoExit && !event.exit;
            blockedPushes += event.fault == PathFault::BlockedPush;
            bombsIntoBorder += event.fault == PathFault::BombIntoBorder;
            openReturns += event.exit && event.wallsRemoved.any();
            if (!event.blast)
                return;
            blastsBesideBorder += (blastSquare(*event.blast) - start.interior()).any();
            blastsOfSeveralWalls += event.wallsRemoved.count() > 2;
            blastsFromBlastedCells += start.walls.has(before.bombs[*event.bomb].cell);
        }
    };

    /// Of any size, and crowded enough that a random walk pushes often.
    static Board crowdedBoard(Random& random) {
        Grid grid(random.between(5, maxWidth), random.between(5, maxHeight));
        std::vector<Cell> cells;
        for (const Cell cell : grid.interior())
            cells.push_back(cell);
        random.shuffle(cells);
        const int area = static_cast<int>(cells.size());
        const int boxes = random.between(1, std::min(area / 6, maxBoxes));
        const int labels = random.between(1, boxes);
        auto next = cells.begin();
        const auto place = [&](Tile tile, int count) {
            for (int placed = 0; placed < count; ++placed, ++next) {
                grid.setTile(*next, tile);
                grid.setLabel(*next, Label::digit(placed % labels));
            }
        };
        place(Tile::Car, 1);
        place(Tile::Box, boxes);
        place(Tile::Exit, boxes);
        place(Tile::Bomb, random.between(0, std::min(area / 6, maxBombs)));
        place(Tile::Wall, random.between(0, area / 3));
        return toBoard(grid).value();
    }

private slots:

    void searchesPushAsTheReplayDoes() {
        CasesMet met;
        for (int seed = 0; seed < boardCount(6000); ++seed) {
            Random random(seed);
            const Board start = crowdedBoard(random);
            const ReturnRule returnRule{start.car, seed % 2 == 0};
            Board board = start;
            DeliveryPlayer delivery{planner::Problem(start, returnRule)};
            RecognitionPlayer recognition{planner::ScanGame(start, {})};
            QByteArray where = describe({start}, seed) + " after ";
            Direction direction = Direction::Up;
            for (int step = 0; step < 300; ++step) {
                // Going straight on takes objects as far as a wall or an exit.
                if (random.below(2) == 0)
                    direction = allDirections[random.below(4)];
                const Board before = board;
                const char letter = letterFor(board, direction);
                where += letter;
                const StepEvent event = applyStep(board, letter, returnRule);
                const bool legal = !event.fault;
                const bool boxOntoExit = legal && event.box && before.exitAt(board.boxes[*event.box].cell);
                met.add(start, before, event, boxOntoExit);

                QVERIFY2(delivery.play(direction) == legal, where);
                QVERIFY2(delivery.agreesWith(board), where);

                // Recognition does not know the labels, so it refuses to push a box onto any exit.
                QVERIFY2(recognition.play(direction) == (legal && !boxOntoExit), where);
                QVERIFY2(recognition.agreesWith(boxOntoExit ? before : board), where);
                if (boxOntoExit)
                    recognition = {planner::ScanGame(board, {})};
            }
        }
        for (const int count :
             {met.deliveries, met.boxesOnOtherExits, met.blockedPushes, met.bombsIntoBorder,
              met.blastsBesideBorder, met.blastsOfSeveralWalls, met.blastsFromBlastedCells, met.openReturns})
            QCOMPARE_GT(count, 10);
    }
};

SOKOSCOPE_TEST(PushingTest)

#include "pushing_test.moc"
