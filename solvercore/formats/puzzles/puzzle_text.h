#pragma once

#include "formats/expected.h"
#include "puzzles/position.h"

#include <QStringList>

namespace sokoscope::puzzles {

/// The words of a list. Spaces, commas, brackets, quotes and the like only separate them.
QStringList wordsOf(const QString& text);

/// The 24 digits of a rotation board as a word each, if they were run together.
QStringList splitIntoDigits(const QStringList& words);

/// Reads 16 numbers, five rows of four letters, or 24 digits, for the puzzle, goal and metric of `like`.
/// The position may still have a fault.
Expected<Position> parsePosition(const QString& text, Position like);

/// The same, but a fault is a failure.
Expected<Position> readPosition(const QString& text, const Position& like);

/// On one line.
QString positionText(const Position& position);

/// Whatever is not a move is kept as it stands, so that a replay fails at that place.
Expected<MoveList> readMoves(const QString& text, const Position& start);

QString movesText(PuzzleKind kind, std::span<const std::string> moves);

} // namespace sokoscope::puzzles
