#pragma once

#include "features/puzzles/boards/puzzle_shapes.h"
#include "features/puzzles/model/puzzle_line.h"

namespace sokoscope::puzzles {

/// What a board shows beyond the moment itself.
struct Scene {
    Moment moment;
    std::string hint;
    int held = -1;   ///< A cell of the piece that the mouse holds,
    QPointF carried; ///< and how far it has been carried.
};

/// All that is painted, frame and buttons included.
QRectF puzzleBounds(PuzzleKind kind);

void paintPuzzle(QPainter& painter, const Theme& theme, const Scene& scene);

void paintFifteen(QPainter& painter, const Theme& theme, const Scene& scene);
void paintKlotski(QPainter& painter, const Theme& theme, const Scene& scene);
void paintRotation(QPainter& painter, const Theme& theme, const Scene& scene);

QRectF klotskiPieceRect(const KlotskiPiece& piece);

/// The traditional name, in Chinese whatever the language, and its translation.
std::pair<QString, QString> klotskiPieceName(const Klotski& position, char name);

QRectF rotationCellRect(int cell);

/// The button beyond the end of the line that the move pulls.
QRectF rotationButtonRect(int move);

} // namespace sokoscope::puzzles
