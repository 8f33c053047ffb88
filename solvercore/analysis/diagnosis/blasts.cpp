#include "analysis/diagnosis/blasts.h"

#include "analysis/design/regions.h"

namespace sokoscope {

BlastEffect blastEffect(const Board& board, int bomb, Cell wall) {
    const Cell from = board.bombs[bomb].cell;
    const Bitboard zone = blastSquare(wall) & board.interior();
    const Bitboard joined = regionOf(from, board.floor() | zone);
    return {wall, zone, zone & board.walls, (joined & board.floor()) - regionOf(from, board.floor())};
}

std::vector<PlannedBlast> plannedBlasts(const Frames& frames) {
    std::array<std::vector<Cell>, maxBombs> routes;
    std::array<Heading, maxBombs> lastPush;
    std::array<int, maxBombs> pushes{};
    std::vector<PlannedBlast> blasts;
    for (int step = 1; step <= frames.lastStep(); ++step) {
        const Frame& frame = frames.at(step);
        if (!frame.event.bomb)
            continue;
        const int bomb = *frame.event.bomb;
        ++pushes[bomb];
        if (lastPush[bomb] != frame.heading)
            routes[bomb].push_back(frame.car);
        lastPush[bomb] = frame.heading;
        if (const std::optional<Cell> wall = frame.event.blast) {
            routes[bomb].push_back(*wall);
            blasts.push_back(
                {blastEffect(frames.boardAt(step - 1), bomb, *wall), bomb, step, routes[bomb], pushes[bomb]});
        }
    }
    return blasts;
}

} // namespace sokoscope
