// Teams count cells in many ways, and with 24 of them to try, nearly any list of cells is legal for a few
// legs in one. So the plainest frame stands unless another has evidence that chance seldom gives:
// 1. Another frame in which the path delivers everything is taken, if that can hardly be chance.
// 2. A path that fails in every frame stays in the plainest if it begins on the car there, and delivers as
// much.
// 3. If not, each frame gets points for its evidence, less some for how unusual it is.

#include "formats/paths/reading/waypoint_drive.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

struct FrameFit {
    PathFrame frame;
    Progress progress;
    bool beginsOnCar = false;
    bool beginsInLine = false; ///< A straight and legal leg leads from the car to the first waypoint.
    bool solves = false;
};

FrameFit fitOf(Points points, const PathFrame& frame, const PathInput& input) {
    Board board = input.start;
    Board first = input.start;
    FrameFit fit{frame, drive(board, points, frame, input),
                 cellOf(points.front(), frame, board) == input.start.car,
                 drive(first, points.first(1), frame, input).straightLegs > 0};
    fit.solves = fit.progress.legal && board.allDelivered();
    return fit;
}

/// How far a frame is from the file's, or from the upright map's.
int oddityOf(const PathFrame& frame, const PathInput& input) {
    const PathFrame& file = input.options.fileFrame;
    const int turn = frame.turn == file.turn ? 0 : frame.turn == Orientation::AsWritten ? 2 : 6;
    const int origin =
        frame.origin == file.origin ? 0 : std::array{2, 4, 7}[static_cast<std::size_t>(frame.origin)];
    return turn + origin + (frame.yUp ? 5 : 0) + (!frame.swapped ? 0 : input.found.orderKnown ? 4 : 1);
}

/// The file's own comes first.
std::vector<PathFrame> framesByOddity(const PathInput& input) {
    std::vector<PathFrame> frames;
    for (const Orientation turn : {input.options.fileFrame.turn, Orientation::AsWritten,
                                   Orientation::TurnAnticlockwise, Orientation::TurnClockwise})
        for (const PathOrigin origin : allPathOrigins)
            for (const bool yUp : {false, true})
                for (const bool swapped : {false, true})
                    if (const PathFrame frame{turn, origin, swapped, yUp};
                        std::ranges::find(frames, frame) == frames.end())
                        frames.push_back(frame);
    std::ranges::stable_sort(frames, {}, [&](const PathFrame& frame) { return oddityOf(frame, input); });
    return frames;
}

/// On a small map, chance can bring one box to its exit in a few legs.
bool solvesBeyondChance(const FrameFit& fit, const FrameFit& plainest) {
    constexpr int manySteps = 20;
    const bool plainestFits = plainest.beginsOnCar && plainest.progress.legal;
    if (!fit.solves || fit.progress.delivered > 1 || (fit.progress.steps >= manySteps && !plainestFits))
        return fit.solves;
    const bool onlySwapped =
        fit.frame.origin == plainest.frame.origin && !fit.frame.yUp && fit.frame.turn == plainest.frame.turn;
    if (plainest.beginsOnCar)
        return fit.beginsOnCar && onlySwapped;
    return fit.beginsOnCar || onlySwapped || !plainest.beginsInLine ||
           (fit.beginsInLine && !plainest.progress.legal);
}

/// Each weight is about ten times the logarithm of how seldom a wrong frame has that luck.
int evidenceFor(const FrameFit& fit, Points points, const PathInput& input) {
    constexpr int forEachStep = 2;
    constexpr int forEachDelivery = 40;
    constexpr int forBeginningOnCar = 60;
    constexpr int forBeginningInLine = 25;
    constexpr int forSolvingFromItsStart = 80;
    constexpr int againstLeavingTheBoard = 10;
    constexpr int againstOddity = 5;
    constexpr int longestEvidence = 25;
    const bool staysOnBoard = std::ranges::all_of(points, [&](const FoundPoint& point) {
        return point.broken || cellOf(point, fit.frame, input.start);
    });
    return forEachStep * std::min(fit.progress.steps, longestEvidence) +
           forEachDelivery * fit.progress.delivered +
           (fit.beginsOnCar    ? forBeginningOnCar
            : fit.beginsInLine ? forBeginningInLine
                               : 0) +
           (!fit.solves && solvesFromFirstWaypoint(points, fit.frame, input) ? forSolvingFromItsStart : 0) -
           (staysOnBoard ? 0 : againstLeavingTheBoard) - againstOddity * oddityOf(fit.frame, input);
}

} // namespace

PathFrame fittingFrame(Points points, const PathInput& input) {
    if (input.options.frame)
        return *input.options.frame;
    std::vector<FrameFit> fits;
    for (const PathFrame& frame : framesByOddity(input)) {
        fits.push_back(fitOf(points, frame, input));
        if (fits.front().solves || solvesBeyondChance(fits.back(), fits.front()))
            return frame;
    }
    const FrameFit& plainest = fits.front();
    constexpr int clearLead = 10;
    const FrameFit* best = &plainest;
    int most = evidenceFor(plainest, points, input) + clearLead;
    for (const FrameFit& fit : fits) {
        // One that solves by chance is no better for it, and must not make a wrong path look right.
        if (fit.solves || (plainest.beginsOnCar &&
                           (!fit.beginsOnCar || fit.progress.delivered <= plainest.progress.delivered)))
            continue;
        if (const int evidence = evidenceFor(fit, points, input); evidence > most)
            std::tie(best, most) = std::pair(&fit, evidence);
    }
    return best->frame;
}

} // namespace sokoscope::reading
