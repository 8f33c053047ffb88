// What the words around a path say about it, in English and Chinese.

#pragma once

#include "rules/geometry.h"

#include <QStringList>

namespace sokoscope::reading {

/// What a caption says of the cells or moves that follow it.
enum class Subject : std::uint8_t {
    Unknown,
    Path,   ///< "path", "WP"
    Phase,  ///< "scout", "return"
    Motion, ///< "move", "goto"
    Car,    ///< "car", "pos"
    Thing,  ///< "box", "start"
    Wall
};

/// In lower case. `MOVE_UP` and `moveUp` are two words each, and a run of Chinese is one. Numbers are none.
QStringList wordsIn(QStringView text);

/// A path if any word names one; otherwise what the last known word names.
Subject subjectOf(const QStringList& words);

/// Of "up", "north", "上" or "↑".
std::optional<Direction> directionOfWord(QStringView word);

bool meansPush(QStringView word);

/// Such as "move" or "cells", which may stand among direction words and change nothing.
bool isFillerWord(QStringView word);

} // namespace sokoscope::reading
