#include "rules/sight.h"

namespace sokoscope {

std::optional<Direction> sightOf(const Board& board, TargetKind kind, int number, int cameraRange) {
    const Target& target = board.targets(kind)[number];
    const Bitboard clear = board.freeCells();
    if (!target.present || (kind == TargetKind::Exit && !clear.has(target.cell)))
        return std::nullopt;
    for (const Direction direction : allDirections) {
        Cell cell = board.car;
        for (int distance = 1; distance <= cameraRange && clear.has(cell); ++distance) {
            cell = cell + direction;
            if (cell == target.cell)
                return direction;
        }
    }
    return std::nullopt;
}

} // namespace sokoscope
