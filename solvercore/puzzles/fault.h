#pragma once

#include <cstdint>

namespace sokoscope::puzzles {

/// What makes a position invalid. `io` puts it into words.
struct PositionFault {
    enum class Code : std::uint8_t {
        TileOutOfRange,  ///< `subject` is the number.
        TileRepeated,    ///< `subject` is there twice, and `other` is missing.
        DigitOutOfRange, ///< `subject` is the number.
        BadPieceName,    ///< `subject` is the character.
        BadPieceShape,   ///< `subject` is the piece.
        NoBigPiece,
        SeveralBigPieces, ///< `subject` and `other` are two of them.
    };

    Code code;
    int subject = 0;
    int other = 0;
};

/// Why a move cannot be made.
enum class MoveFault : std::uint8_t { None, NotAMove, NoSuchPiece, OffTheBoard, Blocked };

} // namespace sokoscope::puzzles
