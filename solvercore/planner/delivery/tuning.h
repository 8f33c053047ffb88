// Every number of the delivery searches that was chosen by trial. Changing one changes which plans are found,
// and how fast, but never makes a plan illegal or a proof wrong. `./dev bench` shows the effect.
//
// Time is counted in units of work (see `price`). A run is the cost of an ordinary straight stretch with its
// turn.

#pragma once

#include "planner/common/fraction.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace sokoscope::planner::tuning {

inline constexpr std::uint64_t millisecond = 100'000;
inline constexpr std::size_t mebibyte = 1 << 20;

namespace mission {

/// Of a budget given in work. What recognition uses, the plan cannot.
inline constexpr Fraction recognitionShare{1, 2};

/// With no more boxes and bombs, recognition at normal effort is over before anyone can stop it.
inline constexpr int fewObjects = 8;

/// For proving that the start map has no plan, by effort or as a share of a given budget. With more, fewer
/// lost maps end as `gave_up`, but it makes failures slower.
inline constexpr std::array<std::uint64_t, 3> disproofWork{10 * millisecond, 200 * millisecond,
                                                           2000 * millisecond};
inline constexpr Fraction disproofShare{1, 4};

} // namespace mission

/// How each effort shares its work. More for the beam gives better plans; more for the proof gives higher
/// bounds and more plans that are proved best.
namespace schedule {

/// Every blast makes new walls to price, so each bomb earns the beam more work, up to this many.
inline constexpr int mostBombsCounted = 4;

/// On a board with no more inner cells nearly every proof can be finished, so it is worth the wait.
inline constexpr int smallBoardCells = 80;

/// A longer plan has more to gain, so each turn earns the beam more work, up to this many.
inline constexpr int mostTurnsCounted = 60;

/// Of the first beam, which is the only one at quick effort. A wider one finds better plans, and takes
/// longer.
constexpr int firstWidth(std::uint64_t boxes, std::uint64_t bombs) {
    return static_cast<int>(2 + boxes * boxes / 9 + bombs);
}

/// Each lane takes memory from the search, so a smaller workspace has one lane.
inline constexpr std::size_t leastBytesForLanes = 8 * mebibyte;

/// Shares of a budget that is given in work. The proof may have all that is left.
inline constexpr Fraction beamShare{1, 2};
inline constexpr Fraction polishShare{1, 8};
inline constexpr Fraction errandShare{1, 16};
inline constexpr Fraction minProofShare{1, 8};

} // namespace schedule

/// The fields of Schedule at quick effort.
namespace quick {

inline constexpr std::size_t cacheBytes = mebibyte;
inline constexpr std::uint64_t total = 250 * millisecond;
inline constexpr std::uint64_t maxProof = millisecond / 5;

} // namespace quick

/// The fields of Schedule at normal effort.
namespace normal {

inline constexpr std::size_t cacheBytes = 16 * mebibyte;
inline constexpr std::uint64_t total = 1000 * millisecond;
inline constexpr std::uint64_t polish = 3 * millisecond / 4;
inline constexpr std::uint64_t errands = 6 * millisecond;
inline constexpr std::uint64_t proofOnSmallBoard = 1000 * millisecond;
inline constexpr std::uint64_t proofWithFewObjects = 36 * millisecond;
inline constexpr std::uint64_t shortProof = 9 * millisecond / 2;

/// With more objects a proof is almost never finished, and the work is better spent on the beam.
constexpr bool hasFewObjects(std::uint64_t boxes, std::uint64_t bombs) {
    return boxes + bombs <= 4;
}

constexpr std::uint64_t beamPerTurn(std::uint64_t boxes, std::uint64_t bombs) {
    return (16 + 6 * boxes * boxes + 17 * bombs * (bombs + 2)) * millisecond / 180;
}

} // namespace normal

/// The fields of Schedule at deep effort.
namespace deep {

inline constexpr std::size_t cacheBytes = 256 * mebibyte;
inline constexpr std::uint64_t total = 14'000 * millisecond;
inline constexpr std::uint64_t polish = 400 * millisecond;
inline constexpr std::uint64_t errands = 2000 * millisecond;
inline constexpr std::uint64_t minProof = 3500 * millisecond;
inline constexpr std::uint64_t overtime = 14'000 * millisecond;

constexpr bool hasFewObjects(std::uint64_t boxes, std::uint64_t bombs) {
    return boxes + 2 * bombs <= 6 || boxes <= 3;
}

/// With few objects, the proof is likely to find the best plan.
constexpr std::uint64_t beam(std::uint64_t boxes, std::uint64_t bombs) {
    if (hasFewObjects(boxes, bombs))
        return (500 + 1000 * bombs) * millisecond;
    return std::min<std::uint64_t>(60 * boxes * boxes + 2000 * bombs, 8000) * millisecond;
}

} // namespace deep

/// For a solve that goes on until it is stopped.
namespace rounds {

/// Of the beam's work from round to round. Faster growth repeats less work, but reports better plans later.
inline constexpr std::uint64_t growth = 4;
inline constexpr std::uint64_t shortestBeam = 50 * millisecond;

/// A longer round would only fill the workspace, so further rounds just break ties differently.
inline constexpr std::uint64_t longestBeam = 60'000 * millisecond;

/// The other searches' work, compared with the beam's.
inline constexpr Fraction polishPerBeam{1, 4};
inline constexpr Fraction errandsPerBeam{1, 8};
inline constexpr std::uint64_t maxProofPerBeam = 8;

} // namespace rounds

namespace first_plan {

/// Of the first beam, where it only matters whether there is a plan.
inline constexpr int widthForAnyPlan = 2;

/// The complete search's work in the first round. More proves small maps lost sooner, and delays the next
/// beam.
inline constexpr std::uint64_t firstShare = 30'000;

/// Of the width and of that work, from round to round. Faster growth repeats less, but may go far past what
/// was needed.
inline constexpr int growth = 3;
inline constexpr int maxWidth = 1 << 20;

/// The complete search gets at least this much of what the last beam took, so that it keeps up.
inline constexpr Fraction leastSharePerBeam{1, 2};

/// The work for two short proofs that the map is lost, compared with the complete search's. It is wasted on
/// maps that have a plan.
inline constexpr std::uint64_t tooFewBombsPerShare = 2;
inline constexpr Fraction loneBoxPerShare{1, 2};

} // namespace first_plan

namespace improvement {

/// Of the beam's work, spent before a first try at a proof. The try saves the rest on easy maps, and is
/// wasted on hard ones.
inline constexpr Fraction earlyBeamShare{1, 16};
inline constexpr std::uint64_t leastEarlyBeam = 50'000;

/// The work for that try: it goes on for a share of the early beam's, and further while it looks likely to
/// finish.
inline constexpr Fraction earlyMinProof{1, 4};
inline constexpr std::uint64_t earlyMaxProof = 2;
inline constexpr std::uint64_t leastEarlyMaxProof = 3 * millisecond;

/// For the beam after a first plan from the complete search.
inline constexpr std::uint64_t rescueBeam = 10 * millisecond;

/// The beam that also prices steps runs even at quick effort, or the objective would hardly matter there.
inline constexpr std::uint64_t leastSecondBeam = 3 * millisecond;
inline constexpr std::uint64_t secondBeamStart = 2;

/// How much wider the next pass is while the cost of a pass is not known.
inline constexpr std::uint64_t blindGrowth = 2;

/// If the work left allows a pass this many times wider, the guess is too rough to spend it all. A middle
/// pass comes first: at most `middleGrowth` times wider, and using at most `middleShare` of the work.
inline constexpr std::uint64_t farGrowth = 24;
inline constexpr std::uint64_t middleGrowth = 8;
inline constexpr Fraction middleShare{1, 12};

/// A pass that is less wide than this, compared with the last, seldom finds anything new.
inline constexpr Fraction leastGrowth{3, 2};

/// A pass that is cut short finds nothing, so it may take this many times the beam's work.
inline constexpr std::uint64_t overrun = 2;

/// Of the workspace. More holds larger pattern tables, and leaves less for the positions of the exact search.
inline constexpr Fraction boundMemory{1, 2};

struct NeighbourhoodSize {
    int objectsAway = 1; ///< 1 or 2: how many objects may be elsewhere than in the plan.
    int margin = 1;      ///< How many cells from the plan's tracks they may be.
};

/// In the order that polishing tries them. A later one can find more, and takes longer.
inline constexpr std::array<NeighbourhoodSize, 5> neighbourhoods{{{1, 1}, {1, 3}, {2, 1}, {1, 12}, {2, 3}}};

} // namespace improvement

namespace beam {

/// A wider pass takes memory and time, and hardly finds better plans.
inline constexpr int maxWidth = 30'000;

/// The layers kept at once. Each takes memory; a move that costs more than this is filed too early.
inline constexpr int lookAhead = 18;

/// The layers after which a pass ends, if none of them has looked nearer to the end. Fewer wastes less work,
/// and misses plans that must first go the wrong way.
constexpr int patience(int width) {
    return 16 + width;
}

/// Memory for each unit of width. With less, positions are repeated, or a pass ends before its plan does.
inline constexpr std::size_t seenBytesPerWidth = 1024;
inline constexpr std::size_t leastTotalsPerWidth = 128;
inline constexpr std::size_t leastHistoryPerWidth = 128;
inline constexpr std::size_t mostHistoryPerWidth = 1024;

/// Of the workspace, at most. More saves working out distances again, and makes the beam narrower.
inline constexpr Fraction cacheMemory{1, 3};

/// Of the workspace, at most. With less, positions with many boxes are estimated by a greedy order.
inline constexpr Fraction tourMemory{1, 8};

/// Larger batches keep threads busier, but a lane does not see what the others find during one.
inline constexpr int widthPerLane = 32;
inline constexpr std::size_t nodesPerLane = 12;
inline constexpr std::size_t successorsPerLane = 4096;

/// Rank lost for each unit of total above the best seen with the same walls and exits. More drops moves that
/// achieve nothing, but also useful preparation.
inline constexpr int excessPenalty = 4;

/// Rank lost for a whole width of better positions that are alike. More keeps a layer varied, and follows the
/// best idea less closely.
inline constexpr int sameWallsPenalty = 2;

constexpr unsigned sameObjectsPenalty(unsigned width) {
    return 10 + 2 * static_cast<unsigned>(std::bit_width(width / 8));
}

/// The estimate may be too high, so a position is dropped only if it is this far above what would match the
/// best plan. Less is faster, and loses better plans.
inline constexpr Fraction estimateSlack{13, 8};
inline constexpr Fraction estimateSlackWithBombs{2, 1};
inline constexpr int estimateSlackRuns = 2;

/// How many turns more than alone a box may need among the others, and still be delivered in one move. More
/// finds longer ways round, and makes each sweep slower.
inline constexpr int detourTurns = 1;

/// The most turns of a journey to a further exit, above those to the nearest.
inline constexpr int furtherExitTurns = 6;

/// From a bomb's first push to its blast. Each wall that it reaches needs new distances, which are slow to
/// find.
inline constexpr int bombJourneyTurns = 10;

/// The longest journey of one object that is a single move. Each turn takes memory.
inline constexpr int sweepTurns = 20;

/// The guess for a way home that is still blocked. Less lets such positions fill the beam.
inline constexpr int blockedHomeRuns = 10;
inline constexpr Fraction blockedHomePerCell{1, 2};

/// Plans that tie in the beam may differ in the second figure, but writing each one out is slow. So many are
/// tried.
inline constexpr int leastTies = 2;
inline constexpr Fraction tiesPerWidth{1, 4};

/// Of those that one batch finds, so many are written out. The last is always among them.
inline constexpr int plansPerBatch = 8;

/// The length of an ordinary straight stretch. It sets the scale of all that is given in runs.
inline constexpr int stepsPerRun = 2;

/// Where steps count, a layer holds the costs that differ only in so many bits. Thicker layers are fewer, so
/// each can be wider, but they compare positions less fairly.
inline constexpr int layerShiftWithSteps = 2;

/// If a turn takes longer than driving this many cells, the beam ignores steps. More is more exact, and makes
/// more layers.
inline constexpr int mostCellsPerTurn = 6;

} // namespace beam

/// For a mecanum car's time.
namespace legs {

/// Finer ticks tell close plans apart, but a cost must stay below 4,096 of them.
inline constexpr int mostTicksPerUnit = 8;
inline constexpr Fraction roomAboveKnown{5, 4};
inline constexpr int unitsOfUnknownPlan = 1000;

/// What the estimate counts for. It is nearly always too low, and a narrow beam has no room for positions
/// that only look good for that reason. So there it counts for more.
inline constexpr Fraction estimateWeight{9, 8};
inline constexpr Fraction narrowEstimateWeight{13, 8};
inline constexpr int narrowWidth = 32;

/// Up to this width the layers are twice as thick. For the same work that gives better rough plans.
inline constexpr int thickLayerWidth = 3;

/// A drive spans more layers than it does turns.
inline constexpr int patienceFactor = 4;

/// The most that is counted to fetch a box. Two such drives must fit in a byte.
inline constexpr int longestFetch = 120;

/// To make room beside a box.
inline constexpr Fraction crowdingRuns{6, 5};

/// The beam also gets the work of polishing and of the errands, which find nothing where legs slant.
inline constexpr std::uint64_t beamFactor = 3;
inline constexpr std::uint64_t leastBeam = 10 * millisecond;

} // namespace legs

/// The beam's guesses at what is in the way. Too low, and it wastes its width on positions that only look
/// good; too high, and it drops the ones that do the hard work.
namespace estimate {

/// To blast through a wall, and through each further one in the row.
inline constexpr int firstWallRuns = 6;
inline constexpr int furtherWallRuns = 1;

/// For a blast that the constraints ask for, if its bomb is in line with the wall and if it is not.
inline constexpr int straightBlastRuns = 2;
inline constexpr int bentBlastRuns = 5;

/// For any way round a box that is not right beside it.
inline constexpr int farDetourTurns = 5;
inline constexpr int farDetourSteps = 10;

/// What a glance at a push counts for the drive after it. More saves estimates, and drops pushes that lead
/// straight on to another box.
inline constexpr int leastFirstTurns = 3;

/// For the drive home once the walls have gone.
inline constexpr int openReturnTurns = 2;

/// A first push that costs this much more than it might is taken as blocked.
inline constexpr int blockedRuns = 6;

/// To clear the car's way, and to make room beside a box.
inline constexpr int unblockingRuns = 4;
inline constexpr int crowdingRuns = 2;

/// The most that is counted for reaching a box, and for any other drive.
inline constexpr int longestApproachRuns = 20;
inline constexpr int longestDriveRuns = 30;

} // namespace estimate

namespace feasibility {

/// Positions with a higher figure all share the last queue.
inline constexpr int priorityCount = 512;

/// The order of the search. More weight on boxes and distance finds a plan sooner; more on pushes finds a
/// shorter one.
inline constexpr int boxPenalty = 6;
inline constexpr int distanceWeight = 2;
inline constexpr Fraction pushWeight{1, 2};

/// Deadlock filters kept for different walls. More saves making them again, and leaves less room for
/// positions.
inline constexpr std::size_t maxFilters = 128;
inline constexpr Fraction filterMemory{1, 8};

} // namespace feasibility

namespace exact {

/// More buckets keep closer to best-first order when costs are in milliseconds, and take memory.
inline constexpr int maxBuckets = 512;

/// Larger batches keep threads busier and hide the wait for memory, but take room and follow the order less
/// closely.
inline constexpr std::size_t bytesPerBatchNode = 1 << 16;
inline constexpr std::size_t batchForOneLane = 32;
inline constexpr std::size_t batchPerLane = 128;
inline constexpr std::size_t leastBatchForLanes = 64;

/// How many items ahead memory is asked for. Too few arrive late; too many are pushed out again.
inline constexpr std::size_t prefetchDistance = 8;

/// One position in this many tells the lower bound where the work goes. Fewer is more exact, and slower.
inline constexpr std::size_t sampleStride = 16;

/// Of the work left for polishing, the most that building a pattern table may take.
inline constexpr Fraction tableShareInPolish{1, 4};

/// The forecast of the work left looks at the costs in about this many steps. Each is at most `mostGrowth`
/// times the one before, and the growth shrinks by `growthKept`. A lower forecast finishes more proofs, and
/// wastes more work on the others.
inline constexpr int forecastSteps = 24;
inline constexpr std::uint64_t mostGrowth = 3;
inline constexpr Fraction growthKept{13, 16};

/// How the store's memory is divided. The search ends when nodes, links or the hash table run out.
inline constexpr std::size_t linksPerNode = 3;
inline constexpr std::size_t bytesPerTableEntry = 20;
inline constexpr Fraction mostTableLoad{2, 3};

/// The table in use is rebuilt larger when it has fewer entries for each node. A larger one is rebuilt less
/// often, but touches more memory.
inline constexpr std::size_t entriesPerNode = 2;
inline constexpr std::size_t tableGrowth = 4;

} // namespace exact

namespace bounds {

/// On one level. Beyond this, looking the patterns up costs more than they save.
inline constexpr int maxPatterns = 21;

/// Floors that get tables of their own. More gives better bounds after blasts, and leaves less room for
/// tables.
inline constexpr std::size_t maxFloors = 4096;
inline constexpr Fraction floorMemory{1, 8};

/// A level is built once its price is at most this many times the work that the search has spent there. More
/// helps long proofs, and wastes work on short ones.
inline constexpr std::uint64_t pricePerWorkSpent = 4;

/// Each table that is being built needs scratch memory of its own.
inline constexpr int mostTablesAtOnce = 4;

} // namespace bounds

namespace errands {

/// A box that needs more straight pushes is counted as needing this many.
inline constexpr int mostStages = 6;

/// What a row of the table usually takes to fill. One that is cut short is of little use, so it may take this
/// many times its work.
inline constexpr std::uint64_t workPerRow = 200;
inline constexpr std::uint64_t overrun = 3;

/// What makes an errand worth choosing: each cell to the nearest one chosen, not being in line with any, each
/// turn from the car, and each stage.
inline constexpr int worthPerCell = 1;
inline constexpr int worthOutOfLine = 2;
inline constexpr int worthPerTurn = 2;
inline constexpr int mostTurnsCounted = 8;
inline constexpr int worthPerStage = 4;

/// Of the room for bounds, at most. The pattern tables have the rest.
inline constexpr Fraction memory{1, 2};

} // namespace errands

/// Choosing the boxes, where not all can be delivered.
namespace partial {

/// For the plan that prices one set of boxes, by effort. A set with no plan takes all of it.
inline constexpr std::array<std::uint64_t, 3> workPerSet{5 * millisecond, 20 * millisecond,
                                                         200 * millisecond};

/// So many sets are tried from the largest down, which is all that four boxes have.
inline constexpr int setsInOrder = 24;

} // namespace partial

namespace pairings {

/// For the plan that ranks a family of pairings. More ranks them better, but there are many families.
inline constexpr std::uint64_t quickFamilyWork = 2 * millisecond;
inline constexpr std::uint64_t familyWork = 10 * millisecond;

/// Room for waiting families. When it is full the worst are dropped; what it takes, the searches cannot use.
inline constexpr std::size_t familiesPerCandidate = 50;
inline constexpr Fraction familyMemory{1, 8};

} // namespace pairings

/// The units of work that each operation is charged. A unit should take about 10 ns on a desktop core: a
/// price that is too low lets its search run longer than its budget says.
namespace price {

constexpr int routing(int freeCells) {
    return 30 + 4 * freeCells;
}

constexpr int legRouting(int cells, int slantsTried) {
    return 80 + 10 * cells + slantsTried / 2;
}

constexpr int deadlockFilter(int exits) {
    return 40 * (exits + 2);
}

constexpr int blastTrial(int boxes) {
    return 100 + 120 * boxes;
}

constexpr int beamNode(int bombs) {
    return 60 + 50 * bombs;
}

constexpr int beamDeadlockCheck(int exits) {
    return 60 * exits;
}

constexpr int tourTable(int boxes) {
    return (boxes << boxes) / 16;
}

constexpr int newEstimator(int exits) {
    return 10 + 4 * exits;
}

constexpr int estimate(int exits) {
    return 8 + 2 * exits;
}

constexpr int distances(int sweeps, int cells) {
    return 200 + sweeps * cells / 3;
}

constexpr std::uint32_t layerSort(std::uint32_t nodes, std::uint32_t bitsInCount) {
    return nodes * (2 + bitsInCount * 2 / 3);
}

constexpr int feasibilityNode(int bombs) {
    return 15 + 40 * bombs;
}

constexpr int boundLookup(int level, int exits) {
    return 2 * level * exits;
}

/// The larger the table, the further it is from the processor's cache.
constexpr int patternPull(int boxes) {
    return boxes * boxes;
}

inline constexpr int beamGlance = 1;
inline constexpr int beamSuccessor = 8;
inline constexpr int beamWayHome = 10;
inline constexpr int journeyShape = 12;
inline constexpr int sweepStart = 30;
inline constexpr int sweepLayer = 6;
inline constexpr int feasibilitySuccessor = 6;
inline constexpr int feasibilityInsert = 14;
inline constexpr int exactVisit = 8;
inline constexpr int exactExpansion = 12;
inline constexpr int exactSuccessor = 5;
inline constexpr int exactLookup = 6;
inline constexpr int exactMerge = 4;
inline constexpr int rehashNode = 2;
inline constexpr Fraction clearTableEntry{1, 8};
inline constexpr int patternDrive = 3;
inline constexpr int errandRow = 20;
inline constexpr int errandLookup = 2;
inline constexpr int errandRun = 4;

/// Not charged, but used to tell in advance what a table will cost.
inline constexpr int patternPlacement = 150;

} // namespace price

} // namespace sokoscope::planner::tuning
