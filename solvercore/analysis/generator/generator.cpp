#include "analysis/generator/generator.h"

#include "analysis/design/labellings.h"
#include "analysis/generator/judge.h"
#include "analysis/generator/layout.h"
#include "analysis/generator/placement.h"

#include <algorithm>

namespace sokoscope {

namespace {

Site siteOf(const Grid& drawn, Random& random) {
    const Bitboard floor = drawn.cellsWith(Tile::Floor);
    Site site{.width = drawn.width(), .height = drawn.height()};
    if (drawn.carCells().any())
        site.car = drawn.carCells().first();
    else
        site.car = defaultCarCell(drawn).value_or(randomCell(floor, random));
    site.walls = drawn.cellsWith(Tile::Wall) & drawn.interior();
    const Bitboard objects = (drawn.interior() - floor - site.walls) | Bitboard::of(site.car);
    site.reserved = (objects | objects.neighbours()) & site.floor();
    return site;
}

/// Moves objects one at a time, keeping each move that does no harm, until the map is right or stuck.
std::optional<GeneratedMap> refine(const Placement& placement, const GeneratorOptions& options,
                                   DraftJudge& judge, Random& random) {
    constexpr int patienceWhileUnsolved = 8;
    constexpr int patience = 30;
    std::optional<Grid> draft = placement.populate(options, random);
    Grid best;
    Assessment bestAssessment{DraftJudge::unsolved};
    for (int triesLeft = patienceWhileUnsolved + options.boxes; draft && triesLeft > 0 && judge.mayGoOn();
         --triesLeft) {
        const std::optional<Board> board = toBoard(*draft);
        if (!board)
            break;
        const Assessment assessment = judge.assess(*board, bestAssessment.shortfall);
        if (assessment.shortfall == 0)
            return GeneratedMap{*draft, assessment.cost};
        if (assessment.shortfall < bestAssessment.shortfall)
            triesLeft = patience;
        if (assessment.shortfall <= bestAssessment.shortfall) {
            best = *draft;
            bestAssessment = assessment;
        }
        draft = placement.vary(best, bestAssessment.suspects, random);
    }
    return std::nullopt;
}

/// False if no deal that was tried leaves the map solvable.
bool dealSolvableLabels(Grid& grid, DraftJudge& judge, Random& random) {
    constexpr int deals = 6;
    for (int deal = 0; deal < deals; ++deal) {
        const Grid dealt = withLabelsDealt(grid, random);
        if (const std::optional<Board> board = toBoard(dealt); board && judge.solves(*board)) {
            grid = dealt;
            return true;
        }
    }
    return false;
}

bool hasAnyLabel(const Grid& grid) {
    for (const Cell cell : grid.area())
        if (!grid.label(cell).isBlank())
            return true;
    return false;
}

} // namespace

std::optional<GeneratorRefusal> refusalOf(const GeneratorOptions& options) {
    const Grid& drawn = options.drawn;
    const int boxes = drawn.cellsWith(Tile::Box).count();
    const int exits = drawn.exitCells().count();
    const int bombs = drawn.cellsWith(Tile::Bomb).count();
    if (options.boxes < 1 || options.boxes > maxBoxes)
        return GeneratorRefusal::BoxesOutOfRange;
    if (options.bombs < 0 || options.bombs > maxBombs)
        return GeneratorRefusal::BombsOutOfRange;
    if (options.needBombs && options.bombs == 0)
        return GeneratorRefusal::NoBombsToNeed;
    if (options.turns.min < 0 || options.turns.min > options.turns.max)
        return GeneratorRefusal::EmptyTurnRange;
    for (const GridFault& fault : faultsOf(drawn)) {
        if (fault.code == GridFaultCode::HoleInBorder)
            return GeneratorRefusal::DrawingHasHole;
        if (fault.code == GridFaultCode::SeveralCars)
            return GeneratorRefusal::DrawingHasSeveralCars;
    }
    if (std::max(boxes, exits) > options.boxes)
        return GeneratorRefusal::DrawingHasMoreTargets;
    if (bombs > options.bombs)
        return GeneratorRefusal::DrawingHasMoreBombs;
    const int toPlace = 2 * options.boxes - boxes - exits + options.bombs - bombs + drawn.carCells().none();
    if (drawn.cellsWith(Tile::Floor).count() < toPlace)
        return GeneratorRefusal::DrawingHasNoRoom;
    return std::nullopt;
}

std::optional<GeneratedMap> generateMap(const GeneratorOptions& options, int index, StopSignal* stop) {
    constexpr int mostLayouts = 20'000;
    if (refusalOf(options))
        return std::nullopt;
    // Mixed twice, so that neighbouring seeds share no maps.
    Random random(Random(Random(options.seed).next() + static_cast<std::uint64_t>(index)).next());
    DraftJudge judge(options, stop);
    const bool labelled = options.labelled || hasAnyLabel(options.drawn);
    for (int layouts = 0; layouts < mostLayouts && judge.mayGoOn(); ++layouts) {
        Site site = siteOf(options.drawn, random);
        if (options.addWalls)
            layOutWalls(site, options, random);
        std::optional<GeneratedMap> map =
            refine(Placement(site, options.drawn, options.bombs > 0), options, judge, random);
        if (map && (!labelled || dealSolvableLabels(map->grid, judge, random)))
            return stop && stop->shouldStop() ? std::nullopt
                                              : map; // A stopped solve may have judged wrongly.
    }
    return std::nullopt;
}

} // namespace sokoscope
