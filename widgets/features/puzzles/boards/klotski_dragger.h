#pragma once

#include "features/puzzles/boards/puzzle_tool.h"

namespace sokoscope::puzzles {

/// What playing and editing Klotski share: holding a piece at the allowed place nearest to the pointer.
class KlotskiDragger : public PuzzleTool {
public:
    using PuzzleTool::PuzzleTool;

    void drag(QPointF point) override;
    void release(QPointF point) override;
    void abandon() override;
    void adjust(Scene& scene) const override;

protected:
    virtual bool allows(const KlotskiPiece& piece, int target) const = 0;
    virtual void drop(const KlotskiPiece& piece, int target) = 0;

    static int cellUnder(QPointF point) { return gridCellAt(point, {Klotski::columns, Klotski::rows}); }

    std::optional<KlotskiPiece> pieceOn(int cell) const;
    void grab(const KlotskiPiece& piece, QPointF point);

    bool isHolding() const { return m_held.has_value(); }

private:
    std::optional<KlotskiPiece> m_held;
    std::vector<int> m_allowed;
    QPointF m_grip;
    QPointF m_corner;
    int m_target = 0;
};

} // namespace sokoscope::puzzles
