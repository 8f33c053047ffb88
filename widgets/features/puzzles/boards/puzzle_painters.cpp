#include "features/puzzles/boards/puzzle_painters.h"

#include "canvas/painter_scope.h"

namespace sokoscope::puzzles {

QRectF puzzleBounds(PuzzleKind kind) {
    constexpr double margin = trayRim + 5;
    switch (kind) {
    case PuzzleKind::Fifteen:
        return boardRect({Fifteen::side, Fifteen::side}).adjusted(-margin, -margin, margin, margin);
    case PuzzleKind::Klotski:
        return boardRect({Klotski::columns, Klotski::rows}).adjusted(-margin, -margin, margin, margin);
    case PuzzleKind::Rotation: break;
    }
    return boardRect({Rotation::side, Rotation::side}).adjusted(-cellSize, -cellSize, cellSize, cellSize);
}

void paintPuzzle(QPainter& painter, const Theme& theme, const Scene& scene) {
    const PainterScope scope(painter);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    switch (kindOf(scene.moment.position)) {
    case PuzzleKind::Fifteen: paintFifteen(painter, theme, scene); break;
    case PuzzleKind::Klotski: paintKlotski(painter, theme, scene); break;
    case PuzzleKind::Rotation: paintRotation(painter, theme, scene); break;
    }
}

} // namespace sokoscope::puzzles
