#include "rules/slant.h"

#include <algorithm>
#include <cstdlib>

namespace sokoscope {

Bitboard sweptCells(Cell from, Cell to) {
    const int dx = to.x() - from.x();
    const int dy = to.y() - from.y();
    Bitboard swept{from};
    for (const Cell cell : Bitboard::rectangle(std::min(from.x(), to.x()), std::min(from.y(), to.y()),
                                               std::max(from.x(), to.x()), std::max(from.y(), to.y()))) {
        // Both are distances across the line, times its length: to the cell's centre, and the least at
        // which two squares pass each other.
        const int toCentre = std::abs((cell.x() - from.x()) * dy - (cell.y() - from.y()) * dx);
        if (toCentre < std::abs(dx) + std::abs(dy))
            swept.set(cell);
    }
    return swept;
}

} // namespace sokoscope
