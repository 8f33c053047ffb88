#include "formats/puzzles/puzzle_file.h"
#include "formats/puzzles/puzzle_text.h"
#include "formats/puzzles/uva_rotation.h"
#include "fuzz_targets.h"

namespace sokoscope::fuzz {

const char* fuzzPuzzle(const QByteArray& input) {
    using namespace puzzles;
    const QString text = QString::fromUtf8(input);
    for (const PuzzleKind kind : {PuzzleKind::Fifteen, PuzzleKind::Klotski, PuzzleKind::Rotation}) {
        const Position like = defaultPosition(kind);
        if (const Expected<MoveList> moves = readMoves(text, like);
            moves && playBack(like, *moves).frames.empty())
            return "a playback has its start";
        const Expected<Position> position = readPosition(text, like);
        if (!position)
            continue;
        const Expected<Position> again = readPosition(positionText(*position), like);
        if (!again || *again != *position)
            return "a position reads back the same";
    }
    if (const auto cases = readRotationCases(text); cases && !cases->empty())
        if (const auto again = readRotationCases(rotationInput(*cases)); !again || *again != *cases)
            return "rotation cases read back the same";
    if (const Expected<PuzzleFile> file = readPuzzleFile(input))
        if (const Expected<PuzzleFile> again = readPuzzleFile(puzzleFileBytes(*file));
            !again || *again != *file)
            return "a puzzle that opens is the same after a save";
    return nullptr;
}

} // namespace sokoscope::fuzz
