#include "analysis/diagnosis/straighten.h"

#include "rules/leg.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sokoscope {

std::vector<int> straightenedCorners(std::span<const Cell> drive, const Bitboard& freeCells) {
    struct Polyline {
        int lines = std::numeric_limits<int>::max();
        double length = 0;
        int from = 0;
    };

    // The best polyline to each cell so far stands for all its visits, so a long drive takes linear time.
    std::array<Polyline, cellCount> bestTo{};
    std::array<int, cellCount> bestVisit{};
    std::vector<int> previous(drive.size());
    Bitboard visited{drive.front()};
    bestTo[drive.front().index()] = {0};
    for (int index = 1; index < std::ssize(drive); ++index) {
        const Cell here = drive[index];
        Polyline& best = bestTo[here.index()];
        for (const Cell from : visited) {
            const Polyline& before = bestTo[from.index()];
            const Polyline extended{before.lines + 1,
                                    before.length + std::hypot(here.x() - from.x(), here.y() - from.y()),
                                    bestVisit[from.index()]};
            if (std::pair(extended.lines, extended.length) < std::pair(best.lines, best.length) &&
                (sweptCells(from, here) - freeCells).none()) {
                best = extended;
                bestVisit[here.index()] = index;
            }
        }
        previous[index] = best.from;
        visited.set(here);
    }

    std::vector<int> kept{static_cast<int>(drive.size()) - 1};
    for (int index = previous[bestVisit[drive.back().index()]]; index > 0; index = previous[index])
        kept.push_back(index);
    std::ranges::reverse(kept);
    return kept;
}

} // namespace sokoscope
