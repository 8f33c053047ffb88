#pragma once

#include "formats/maps/map_file.h"

#include <array>

namespace sokoscope {

inline constexpr int maxLevelsInSet = 20;
inline constexpr int maxTargetSeconds = 3600;

enum class LevelKind : std::uint8_t {
    Any,    ///< Any box to any exit.
    Labels, ///< The organisers deal labels, which the car must read.
    Bombs,  ///< Labels, and bombs too.
};

/// In the order of the contest's three levels.
inline constexpr std::array allLevelKinds{LevelKind::Any, LevelKind::Labels, LevelKind::Bombs};

QString codeOf(LevelKind kind);
QString nameOf(LevelKind kind);

/// The kind that the contest has at that place, from 0. Past its three levels, the last.
LevelKind usualKindAt(int place);

struct Level {
    MapFile map;
    LevelKind kind = LevelKind::Any;
    int targetSeconds = 0; ///< The mean time that the designer wants; 0 for none.

    bool operator==(const Level&) const = default;
};

/// The levels of one contest, in the order in which they are run.
struct ContestSet {
    QString title;
    QList<Level> levels;

    bool operator==(const ContestSet&) const = default;
};

/// The map as a level for that place. Its bombs and labels decide the kind, and else the place does.
Level levelOf(const MapFile& map, int place);

} // namespace sokoscope
