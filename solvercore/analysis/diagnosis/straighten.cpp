#include "analysis/diagnosis/straighten.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace sokoscope {

bool clearsStraightDrive(Cell from, Cell to, const Bitboard& freeCells, double carWidth) {
    const int dx = to.x() - from.x();
    const int dy = to.y() - from.y();
    // A cell outside this rectangle is at least half a cell from the line.
    const Bitboard span = Bitboard::rectangle(std::min(from.x(), to.x()), std::min(from.y(), to.y()),
                                              std::max(from.x(), to.x()), std::max(from.y(), to.y()));
    const double length = std::hypot(dx, dy);
    for (const Cell cell : span - freeCells) {
        // Both are distances across the line, times twice its length: to the cell's centre, and from that
        // centre to the cell's nearest corner.
        const int toCentre = 2 * std::abs((cell.x() - from.x()) * dy - (cell.y() - from.y()) * dx);
        const int toCorner = std::abs(dx) + std::abs(dy);
        if (toCentre <= toCorner || toCentre - toCorner < carWidth * length)
            return false;
    }
    return true;
}

std::vector<int> straightenedCorners(std::span<const Cell> drive, const Bitboard& freeCells,
                                     double carWidth) {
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
                clearsStraightDrive(from, here, freeCells, carWidth)) {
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
