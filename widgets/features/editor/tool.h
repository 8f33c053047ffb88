#pragma once

#include "formats/maps/map_file.h"

#include <QRect>

namespace sokoscope {

enum class ToolId : std::uint8_t { Select, Brush, Line, Rectangle, Fill, Eraser, Label, Home };

/// One gesture so far, by mouse or keyboard. Hovering is a stroke that has not left its cell.
struct Stroke {
    Cell from;
    Cell to;
    Bitboard trail;
    Tile tile = Tile::Wall; ///< What it paints: floor while it erases.
    bool solid = false;     ///< Shift is down.
    QRect marquee;          ///< As it was when the stroke began.
};

/// What a stroke would do if it ended now.
struct StrokeEffect {
    MapFile map;
    QString undoText;
    QRect marquee;
    bool linksLabels = false; ///< It is shown as an arrow from its first cell to its last.
};

/// Tools keep no state, so that a preview and the edit itself are the same code.
class Tool {
public:
    virtual ~Tool() = default;

    virtual StrokeEffect apply(const MapFile& map, const Stroke& stroke) const = 0;

    /// Whether it edits as it goes. The others show a preview until the stroke ends, and from the keyboard
    /// take one Enter to begin and one to end.
    virtual bool editsAtOnce() const { return false; }

    static const Tool& of(ToolId id);
};

/// Whether the tool paints the chosen piece.
constexpr bool usesPiece(ToolId id) {
    return id == ToolId::Brush || id == ToolId::Line || id == ToolId::Rectangle || id == ToolId::Fill;
}

} // namespace sokoscope
