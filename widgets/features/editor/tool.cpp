#include "features/editor/tool.h"

#include "features/editor/grid_edits.h"
#include "features/editor/patch.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

/// Puts one tile on the cells of some shape.
class PaintingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintingTool)

public:
    StrokeEffect apply(const MapFile& map, const Stroke& stroke) const override {
        StrokeEffect effect{map, stroke.tile == Tile::Floor ? tr("Erase") : tr("Paint")};
        Bitboard cells = holdsCar(stroke.tile) ? Bitboard{stroke.to} : shape(map.grid, stroke);
        // Only a stroke that stays on one cell breaks the border, since a longer one does so by accident.
        if (stroke.trail.count() > 1 && stroke.tile != Tile::Wall)
            cells &= map.grid.interior();
        placeTiles(effect.map.grid, cells, stroke.tile);
        return effect;
    }

private:
    virtual Bitboard shape(const Grid& grid, const Stroke& stroke) const = 0;
};

class BrushTool final : public PaintingTool {
public:
    bool editsAtOnce() const override { return true; }

private:
    Bitboard shape(const Grid& /*grid*/, const Stroke& stroke) const override { return stroke.trail; }
};

class LineTool final : public PaintingTool {
    Bitboard shape(const Grid& /*grid*/, const Stroke& stroke) const override {
        return lineCells(stroke.from, stroke.to);
    }
};

class RectangleTool final : public PaintingTool {
    Bitboard shape(const Grid& /*grid*/, const Stroke& stroke) const override {
        const QRect rect = spanOf(stroke.from, stroke.to);
        return stroke.solid || stroke.tile == Tile::Floor ? cellsIn(rect) : frameCells(rect);
    }
};

class FillTool final : public PaintingTool {
public:
    bool editsAtOnce() const override { return true; }

private:
    Bitboard shape(const Grid& grid, const Stroke& stroke) const override {
        return floodCells(grid, stroke.from);
    }
};

class LabelTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LabelTool)

public:
    StrokeEffect apply(const MapFile& map, const Stroke& stroke) const override {
        StrokeEffect effect{map, tr("Pair labels")};
        effect.linksLabels = carriesLabel(map.grid.tile(stroke.from));
        pairLabels(effect.map.grid, stroke.from, stroke.to);
        return effect;
    }
};

/// Drags the selected cells or a piece, or else selects a rectangle.
class SelectTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    StrokeEffect apply(const MapFile& map, const Stroke& stroke) const override {
        StrokeEffect effect{map, tr("Move")};
        Grid& grid = effect.map.grid;
        if (stroke.from == stroke.to)
            return effect;
        if (stroke.marquee.contains(pointOfCell(stroke.from))) {
            const QRect wanted = stroke.marquee.translated(pointOfCell(stroke.to) - pointOfCell(stroke.from));
            effect.marquee = placeFor(grid, wanted).value_or(stroke.marquee);
            clearRect(grid, stroke.marquee);
            Patch(map.grid, stroke.marquee).stamp(grid, effect.marquee.topLeft());
        } else if (!holdsPiece(grid, stroke.from) || stroke.solid) {
            effect.marquee = spanOf(stroke.from, stroke.to);
        } else if (!movePiece(grid, stroke.from, stroke.to) && pairLabels(grid, stroke.from, stroke.to)) {
            return LabelTool().apply(map, stroke);
        }
        return effect;
    }
};

class HomeTool final : public Tool {
    Q_DECLARE_TR_FUNCTIONS(HomeTool)

public:
    StrokeEffect apply(const MapFile& map, const Stroke& stroke) const override {
        StrokeEffect effect{map, tr("Set the return cell")};
        ReturnSetting& home = effect.map.returnSetting;
        if (stroke.tile == Tile::Floor || holdsCar(map.grid.tile(stroke.to)))
            home = {ReturnSetting::Target::Start, {}, home.open};
        else if (map.grid.interior().has(stroke.to))
            home = {ReturnSetting::Target::GivenCell, stroke.to, home.open};
        return effect;
    }

    bool editsAtOnce() const override { return true; }
};

} // namespace

const Tool& Tool::of(ToolId id) {
    static const SelectTool select;
    static const BrushTool brush;
    static const LineTool line;
    static const RectangleTool rectangle;
    static const FillTool fill;
    static const LabelTool label;
    static const HomeTool home;
    // The eraser is a brush whose strokes paint floor.
    static const std::array<const Tool*, 8> tools{&select, &brush, &line,  &rectangle,
                                                  &fill,   &brush, &label, &home};
    return *tools[static_cast<std::size_t>(id)];
}

} // namespace sokoscope
