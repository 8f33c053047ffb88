// Every number of recognition that was chosen by trial. Changing one changes which route is chosen, and how
// fast, but never makes a route illegal.
//
// Time is counted in units of work (see `price`). A run is the cost of a turn and an ordinary stretch after
// it.

#pragma once

#include "planner/common/fraction.h"
#include "planner/delivery/tuning.h"
#include "planner/request.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace sokoscope::planner::tuning {

namespace recognition {

/// Higher figures give cheaper and safer routes, and take longer.
struct EffortLimits {
    std::size_t driveWidth;   ///< Of the beam that only drives.
    std::size_t pushWidth;    ///< Of the beam that also pushes. 0: push only where targets are shut in.
    std::size_t drivesJudged; ///< The routes from each beam that the judge compares.
    std::size_t pushesJudged;
    int scoredRounds;          ///< Of labellings, whose rough plans compare two routes.
    int checkedInFull;         ///< If there are no more labellings than this, all are checked;
    int checkedRounds;         ///< otherwise, so many rounds of them.
    int roughWidth;            ///< Of the beam that makes a rough plan.
    std::uint64_t proofWork;   ///< To decide whether one labelling has a plan.
    std::uint64_t work;        ///< Where a drive reads enough.
    std::uint64_t openingWork; ///< Where none does, and no safe route is known yet.
};

/// Quick, normal and deep.
inline constexpr std::array<EffortLimits, 3> efforts{{
    {48, 0, 1, 0, 0, 6, 1, 1, 300'000, 2'000'000, 15'000'000},
    {100, 150, 1, 7, 2, 24, 2, 1, 300'000, 9'000'000, 80'000'000},
    {20'000, 2000, 12, 48, 4, 120, 24, 2, 2'000'000, 300'000'000, 600'000'000},
}};

/// A mecanum car's routes differ most in the plans that follow them, so its judge makes more rough plans, and
/// better ones.
struct JudgingOfTours {
    int scoredRounds;
    int roughWidth;
    std::uint64_t work;
};

inline constexpr std::array<JudgingOfTours, 3> judgingOfTours{
    {{0, 1, 4'000'000}, {2, 3, 27'000'000}, {4, 3, 600'000'000}}};

constexpr EffortLimits limitsAt(Effort effort, bool countsLegs) {
    EffortLimits limits = efforts[static_cast<std::size_t>(effort)];
    if (countsLegs) {
        const JudgingOfTours& judging = judgingOfTours[static_cast<std::size_t>(effort)];
        limits.scoredRounds = judging.scoredRounds;
        limits.roughWidth = judging.roughWidth;
        limits.work = judging.work;
    }
    return limits;
}

/// It sets the scale of all that is given in runs.
inline constexpr int stepsPerRun = 3;

/// With fewer boxes a round is too small a sample, so this many labellings are taken.
inline constexpr int leastRoundSize = 3;

/// The search ranks routes before it weighs where they end, so it is asked for spare ones. Each takes memory
/// and an estimate.
inline constexpr std::size_t spareRoutes = 12;
inline constexpr std::size_t maxRoutes = 1024;
inline constexpr Fraction routeMemory{1, 16};

} // namespace recognition

/// For a camera that sees further, or the skip of a pair. Its routes are held against that of the stricter
/// options, which only rough plans can do. By effort; higher figures choose the worse one less often, and
/// take longer.
namespace freedom {

inline constexpr std::array<int, 3> leastScored{12, 24, 24};
inline constexpr std::array<int, 3> leastRoughWidth{2, 4, 4};
inline constexpr std::uint64_t workFactor = 3;

} // namespace freedom

/// For the search that must push to reach some targets. Starting larger, or growing faster, finds a safe
/// route in fewer rounds, and wastes work on easy maps.
namespace opening {

inline constexpr std::size_t leastWidth = 16;
inline constexpr std::size_t leastJudged = 8;
inline constexpr std::size_t judgedFactor = 2;
inline constexpr std::size_t growth = 4;

} // namespace opening

namespace routes {

/// Of one route. A longer one is not found; every stored route takes room for this many.
inline constexpr int maxMoves = 64;

/// Only a long camera range on a crowded board has more, and then those that cost most are dropped.
inline constexpr std::size_t maxApproaches = 320;

/// More memory for the start layout's approaches saves finding them again, and makes the beam narrower. A
/// cache that is not this many times the size of its index is not made.
inline constexpr Fraction approachCacheMemory{1, 3};
inline constexpr std::size_t leastCachePerIndex = 4;

/// Of what is left, for queues and links. The rest is for the table of arrivals.
inline constexpr Fraction beamMemory{3, 4};

/// Room in each layer for each unit of width. More keeps routes that may be needed after all, and makes the
/// beam narrower.
inline constexpr std::size_t queuedPerWidth = 4;
inline constexpr std::size_t queuedPerWidthToOpen = 8;
inline constexpr std::size_t linksPerWidthToOpen = 8;

/// While opening, a layer may go past the width until it has used this share of the links left.
inline constexpr Fraction linksForOneLayerToOpen{1, 2};

/// A queue that has dropped routes takes any again once it is this empty.
inline constexpr Fraction queueRefill{1, 4};

/// A smaller table forgets more arrivals, which repeats work.
inline constexpr std::size_t arrivalsPerWidth = 8;
inline constexpr std::size_t arrivalsPerWidthWithPushes = 64;

/// Counters for families of routes. With few, unrelated routes share one and are held back; many need a
/// workspace of this size.
inline constexpr std::size_t manyFamilies = 8192;
inline constexpr std::size_t fewFamilies = 1024;
inline constexpr std::size_t bytesForManyFamilies = 100'000;

/// The rank that a route loses for each one of its family that was extended. More keeps the beam varied, and
/// follows the best idea less closely.
inline constexpr Fraction repeatRuns{1, 2};
inline constexpr Fraction repeatRunsToOpen{2, 1};

/// How many routes for the judge may leave the same layout, or the same walls. Fewer gives more real choices,
/// in case one spoils labellings.
inline constexpr std::size_t endsPerLayout = 2;
inline constexpr std::size_t endsPerWallsToOpen = 4;

} // namespace routes

namespace judge {

/// The most labellings that are checked and scored. Each takes room on the stack.
inline constexpr int maxChecked = 120;
inline constexpr int maxScored = 48;

/// A labelling of the start map is decided only once, so it gets more work than one after a route.
inline constexpr std::uint64_t startProofFactor = 4;

/// Rough plans are noisy, so the estimates count as much as this many of them.
inline constexpr int estimateVotes = 2;

/// The most that one labelling can count, and what it counts if only one route has a rough plan. Higher
/// figures trust single plans more.
inline constexpr int mostGapRuns = 6;
inline constexpr int missingPlanRuns = 3;

/// A route that is this far behind is not compared further. Less saves work, and drops some that would win.
inline constexpr int giveUpRuns = 4;

/// What a route must save on each labelling, to replace that of a lesser request. More keeps a higher effort
/// from ever choosing worse, and gives up small gains.
inline constexpr Fraction marginRuns{3, 8};

/// With no more labellings than this, all are scored, and by a beam that is at least this wide.
inline constexpr int scoredInFull = 6;
inline constexpr int widthInFull = 2;

} // namespace judge

/// A mecanum car's routes.
namespace tours {

struct EffortLimits {
    std::size_t driveWidth;  ///< Of the beam that only drives.
    std::size_t scriptWidth; ///< Of the beam that lays a tour round the pushes of a grid route.
    std::size_t pushWidth;   ///< Of the last beam, which also pushes boxes.
    int samples;             ///< The labellings on which the end of a tour is priced.
    std::size_t judged;      ///< The routes from a beam that the judge compares.
    std::uint64_t lastWork;  ///< For the last beam and its judging, however long the others took.
};

/// Quick, normal and deep.
inline constexpr std::array<EffortLimits, 3> efforts{{
    {24, 12, 48, 6, 1, 1'000'000},
    {200, 24, 200, 24, 3, 10'000'000},
    {3000, 200, 5000, 120, 12, 300'000'000},
}};

/// In place of the judge's own.
inline constexpr int giveUpRuns = 8;

/// The finished tours that are kept, and whose ends are priced, even in a narrow beam.
inline constexpr std::size_t leastEnds = 16;
inline constexpr Fraction endsPriced{1, 2}; ///< Besides those, of the width.

/// Besides a move for each target and each push of the script: room for pushes that read nothing.
inline constexpr int spareMoves = 3;

/// A push is tried only if it saves the plan this share of the time that it drives.
inline constexpr Fraction leastGainPerPush{1, 2};

/// The guess at the rest of a tour adds these to the grid's: for each read, and each push of the script.
inline constexpr Fraction spinsPerRead{1, 2};
inline constexpr Fraction legsPerRead{1, 2};
inline constexpr int legsPerPush = 3;

/// With more boxes, the plan after a tour is estimated by a greedy order, which is quicker.
inline constexpr int mostBoxesOrdered = 7;

/// The most that is counted for a box with no way to an exit, and for a labelling with no plan.
inline constexpr int noWayRuns = 24;
inline constexpr int noPlanRuns = 200;

} // namespace tours

/// The guess at the rest of the route. Too low, and the beam leaves far targets for last; too high, and it
/// ignores what routes have cost.
namespace tour {

/// Between two targets that need more, or that walls part.
inline constexpr int farTurns = 6;

/// Targets that are far apart are likely to need more turns than they seem to.
inline constexpr Fraction runsPerCell{1, 16};

/// Of the tree's longest edge.
inline constexpr Fraction savedBySkip{1, 2};

/// For opening a way at all, besides one run for each target that is shut in.
inline constexpr int shutInRuns = 2;

/// The cache of tree lengths. A larger one saves working them out again, and makes the beam narrower.
inline constexpr int mostTargetsCached = 12;
inline constexpr Fraction cacheMemory{1, 16};

} // namespace tour

/// The guess at the plan after a route. Too low, and routes push boxes into bad places; too high, and they go
/// far to save little.
namespace plan_estimate {

/// Straight pushes counted for a blast, which is taken to come after at least `runsBeforeBlast`.
inline constexpr int blastRuns = 2;
inline constexpr int runsBeforeBlast = 2;
inline constexpr int blastsCounted = 3;

/// The most that is counted for a box that has a way to an exit, and for one that has none.
inline constexpr int mostRuns = 12;
inline constexpr int noWayRuns = 16;

/// Bombs have mostly been put where they are useful, so moving one counts against a route.
inline constexpr Fraction movedBombRuns{1, 2};

/// The most that is counted for the drive to the first push, and the price of a first push that gains
/// nothing.
inline constexpr int farAwayRuns = 8;
inline constexpr int wastedPushRuns = 3;

/// Random labellings over which that drive is averaged. More is steadier, and slower.
inline constexpr int draws = 48;

/// Not every box can go first at no loss, so each gets a random handicap below this many runs.
inline constexpr std::uint32_t handicaps = 4;

/// The cache of pushes by walls. A larger one saves working them out again, and makes the beam narrower.
inline constexpr std::size_t wallsCached = 512;
inline constexpr Fraction cacheMemory{1, 8};

} // namespace plan_estimate

/// The units of work that each operation is charged. A unit should take about 10 ns on a desktop core: a
/// price that is too low lets recognition run longer than its budget says.
namespace price {

constexpr int approachSearch(int poses) {
    return 60 + 2 * poses;
}

constexpr int routeReplay(int moves) {
    return 6 + moves;
}

constexpr std::size_t routeExtension(std::size_t approaches) {
    return 10 + approaches / 4;
}

constexpr int tourTables(int targets) {
    return 10 * targets * (targets + 4);
}

constexpr int spanningTree(int targets) {
    return targets * targets / 6;
}

constexpr int tourExtension(int targets) {
    return 10 + 8 * targets;
}

constexpr int tourEndSample(int boxes) {
    return 30 + 12 * boxes;
}

constexpr std::size_t tourSort(std::size_t offers) {
    return 12 * offers;
}

inline constexpr int routeTaken = 8;
inline constexpr int routePush = 7;
inline constexpr int routeOffered = 2;
inline constexpr int routeQueued = 3;
inline constexpr Fraction clearArrival{1, 2};
inline constexpr int shutInCheck = 25;
inline constexpr int runsToExit = 20;
inline constexpr int runsLayer = 8;
inline constexpr Fraction drawPerBox{1, 2};

} // namespace price

} // namespace sokoscope::planner::tuning
