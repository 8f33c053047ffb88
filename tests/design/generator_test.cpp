#include "analysis/design/labellings.h"
#include "analysis/generator/layout.h"
#include "design/trials.h"
#include "support/boards.h"
#include "support/test_registry.h"
#include "tasks/design/design_runs.h"

#include <QTest>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

std::vector<std::string> seriesOf(const GeneratorOptions& options, int threads) {
    std::vector<std::string> maps;
    generateMaps(options, 4, {.threads = threads}, [&maps](int, const GeneratedMap& map) {
        maps.push_back(rowsOf(map.grid));
        return true;
    });
    return maps;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:

    void meetsEveryOption() {
        const GeneratorOptions options{
            .boxes = 3, .bombs = 2, .needBombs = true, .turns = {25, 35}, .fair = true};
        for (int index = 0; index < 3; ++index) {
            const GeneratedMap map = generateMap(options, index).value();
            Board board = toBoard(map.grid).value();
            QCOMPARE(board.boxes.size(), 3);
            QCOMPARE(board.bombs.size(), 2);
            QCOMPARE(board.car, Cell(1, 6));
            QVERIFY(!board.hasLabels());
            const Plan plan = trialOf(board).result.plan.value();
            QVERIFY(plan.returned && plan.cost.turns >= 25 && plan.cost.turns <= 35);
            QCOMPARE(plan.cost.turns, map.cost.turns);
            for (const Board& labelling : labellingsOf(board))
                QCOMPARE(trialOf(labelling).result.status, Status::Solved);
            board.bombs.clear();
            QCOMPARE(trialOf(board).result.status, Status::Unsolvable);
        }
    }

    void aWalledInPocketOfTheDrawingIsLeftAlone() {
        const Grid drawn =
            gridOf("##########/#-#------#/###------#/#--------#/#--------#/#--------#/#@-------#/##########");
        for (const int bombs : {0, 1})
            QVERIFY(generateMap({.boxes = 2, .bombs = bombs, .drawn = drawn}, 0));
    }

    void theLabelsOfAMapCanBeReadAndObeyed() {
        for (int index = 15; index < 25; ++index) {
            const Board board =
                toBoard(generateMap({.bombs = 1, .labelled = true, .seed = 5}, index).value().grid).value();
            QVERIFY(SolveRunner()
                        .solve({.board = board,
                                .returnRule = {board.car},
                                .scan = ScanOptions{},
                                .budget = {Effort::Quick}})
                        .plan);
        }
    }

    void aSeedGivesTheSameMapsOnAnyNumberOfThreads() {
        const std::vector<std::string> maps = seriesOf({.bombs = 1, .seed = 7}, 1);
        QCOMPARE(maps.size(), 4U);
        QCOMPARE(seriesOf({.bombs = 1, .seed = 7}, 3), maps);
        for (const std::string& other : seriesOf({.bombs = 1, .seed = 8}, 1))
            QCOMPARE(std::count(maps.begin(), maps.end(), other), 0);
    }

    // An order of evaluation or a library call that differs between compilers would change this sum.
    void layoutsAreTheSameOnEveryPlatform() {
        Random random(1);
        std::uint64_t sum = 0;
        for (int layout = 0; layout < 100; ++layout) {
            Site site{.car = {1, 6}, .reserved = {Cell(1, 6)}};
            layOutWalls(site, {.bombs = layout % 3}, random);
            for (const std::uint64_t word : site.walls.words())
                sum = Random(sum + word).next();
        }
        QCOMPARE(sum, 11526055019472767996ULL);
    }

    void wallsFormLinesAndNotNoise() {
        int walls = 0;
        int lone = 0;
        for (int index = 0; index < 20; ++index) {
            const Board board = toBoard(generateMap({.boxes = 2}, index).value().grid).value();
            const Bitboard inner = board.walls & board.interior();
            walls += inner.count();
            lone += (inner - board.walls.neighbours()).count();
        }
        QVERIFY(walls > 20 * 20);
        QVERIFY(lone * 20 < walls);
    }

    void keepsWhatIsDrawn() {
        const Grid drawn =
            gridOf("############/#----------#/#-###------#/#-#.#---$--#/#-###------#/#----------#/"
                   "#----------#/#--------@-#/############",
                   "7", "?");
        for (const bool addWalls : {false, true}) {
            const Grid grid =
                generateMap({.boxes = 2, .bombs = 1, .drawn = drawn, .addWalls = addWalls}, 0).value().grid;
            QCOMPARE(grid.area(), drawn.area());
            for (const Cell cell : drawn.area() - drawn.cellsWith(Tile::Floor))
                QCOMPARE(grid.tile(cell), drawn.tile(cell));
            QCOMPARE(grid.label({8, 3}), Label::digit(7));
            QVERIFY(addWalls || grid.cellsWith(Tile::Wall) == drawn.cellsWith(Tile::Wall));
            QCOMPARE(trialOf(toBoard(grid).value()).result.status, Status::Solved);
        }
    }

    void refusesWhatCannotBe() {
        using enum GeneratorRefusal;
        QCOMPARE(refusalOf({}), std::nullopt);
        QCOMPARE(refusalOf({.boxes = 11}), BoxesOutOfRange);
        QCOMPARE(refusalOf({.bombs = -1}), BombsOutOfRange);
        QCOMPARE(refusalOf({.needBombs = true}), NoBombsToNeed);
        QCOMPARE(refusalOf({.turns = {9, 8}}), EmptyTurnRange);
        QCOMPARE(refusalOf({.drawn = gridOf("#-#/#-#/###")}), DrawingHasHole);
        QCOMPARE(refusalOf({.drawn = gridOf("####/#@@#/####")}), DrawingHasSeveralCars);
        QCOMPARE(refusalOf({.boxes = 1, .drawn = gridOf("####/#..#/####")}), DrawingHasMoreTargets);
        QCOMPARE(refusalOf({.drawn = gridOf("####/#*-#/####")}), DrawingHasMoreBombs);
        QCOMPARE(refusalOf({.boxes = 1, .drawn = gridOf("####/#--#/####")}), DrawingHasNoRoom);
    }

    void givesUpOnADrawingThatCannotBeMended() {
        QVERIFY(!generateMap({.boxes = 1, .drawn = gridOf("######/#@-.$#/######")}, 0));
    }
};

SOKOSCOPE_TEST(GeneratorTest)
#include "generator_test.moc"
