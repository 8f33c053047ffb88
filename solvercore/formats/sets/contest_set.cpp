#include "formats/sets/contest_set.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope {

QString codeOf(LevelKind kind) {
    constexpr std::array codes{"any", "labels", "bombs"};
    return codes[static_cast<std::size_t>(kind)];
}

QString nameOf(LevelKind kind) {
    switch (kind) {
    case LevelKind::Any: return QCoreApplication::translate("ContestSet", "Any box to any exit");
    case LevelKind::Labels: return QCoreApplication::translate("ContestSet", "Labels");
    case LevelKind::Bombs: break;
    }
    return QCoreApplication::translate("ContestSet", "Labels and bombs");
}

LevelKind usualKindAt(int place) {
    return allLevelKinds[std::min<std::size_t>(place, allLevelKinds.size() - 1)];
}

Level levelOf(const MapFile& map, int place) {
    if (map.grid.cellsWith(Tile::Bomb).any())
        return {map, LevelKind::Bombs};
    // The organisers' files have no labels, whatever their level.
    const std::optional<Board> board = toBoard(map.grid);
    return {map, place > 0 || (board && board->hasLabels()) ? LevelKind::Labels : LevelKind::Any};
}

} // namespace sokoscope
