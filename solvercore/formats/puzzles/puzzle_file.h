#pragma once

#include "formats/expected.h"
#include "puzzles/position.h"

#include <QJsonObject>

namespace sokoscope::puzzles {

/// A saved puzzle: a JSON object with `format`, `puzzle`, `position`, `goal` or `metric`, and `moves`.
struct PuzzleFile {
    Position start;
    MoveList moves;        ///< As played or pasted, so not always legal.
    QJsonObject otherKeys; ///< Those of later releases, kept for the next save.

    bool operator==(const PuzzleFile&) const = default;
};

/// Whether it is meant as a saved puzzle, even a damaged one.
bool looksLikePuzzleFile(const QByteArray& bytes);

/// A Klotski board with no big piece or several is accepted, since it may be saved while being edited.
Expected<PuzzleFile> readPuzzleFile(const QByteArray& bytes);

QByteArray puzzleFileBytes(const PuzzleFile& file);

/// The puzzle's usual start: solved for the 15-puzzle, the standard opening for Klotski, and digits in order.
Position defaultPosition(PuzzleKind kind);

} // namespace sokoscope::puzzles
