#include "features/puzzles/boards/puzzle_tool.h"
#include "puzzles/sliding.h"

#include <utility>

namespace sokoscope::puzzles {

namespace {

int fifteenCellAt(QPointF point) {
    return gridCellAt(point, {Fifteen::side, Fifteen::side});
}

class FifteenPlayer : public PuzzleTool {
public:
    using PuzzleTool::PuzzleTool;

    QString help() const override {
        return PuzzleTool::tr(
            "Click a tile in line with the blank to slide it. The arrow keys, or U, D, L and R, move "
            "the blank.");
    }

    bool respondsAt(QPointF point) const override { return !movesTo(fifteenCellAt(point)).empty(); }

    void press(QPointF point, Qt::MouseButton button) override {
        if (button == Qt::LeftButton && respondsAt(point))
            m_session.play(movesTo(fifteenCellAt(point)));
    }

    bool type(const PuzzleKey& key) override {
        const char letter = key.slide != 0 ? key.slide : key.typed;
        return m_session.play({{letter}}) || isSlideLetter(letter);
    }

private:
    /// Those that take the blank straight to the cell, if any do.
    MoveList movesTo(int target) const {
        for (const char letter : slideLetters) {
            MoveList moves;
            for (std::optional cell = shown<Fifteen>().cellOf(0); cell;
                 cell = cellBeside(*cell, letter, Fifteen::side)) {
                if (*cell == target)
                    return moves;
                moves.push_back({letter});
            }
        }
        return {};
    }
};

class FifteenEditor : public PuzzleTool {
public:
    using PuzzleTool::PuzzleTool;

    QString help() const override {
        return PuzzleTool::tr(
            "Drag a tile onto another to swap them. By keys: move the cursor, and press Enter on each "
            "of the two.");
    }

    bool respondsAt(QPointF point) const override { return fifteenCellAt(point) >= 0; }

    void press(QPointF point, Qt::MouseButton button) override {
        if (button != Qt::LeftButton || !respondsAt(point))
            return;
        m_held = m_cursor = fifteenCellAt(point);
        m_pressed = m_pointer = point;
    }

    void drag(QPointF point) override {
        m_pointer = point;
        if (m_held >= 0 && respondsAt(point))
            m_cursor = fifteenCellAt(point);
    }

    void release(QPointF point) override {
        const int held = std::exchange(m_held, -1);
        if (held < 0 || !respondsAt(point))
            return;
        m_cursor = fifteenCellAt(point);
        if (held != m_cursor)
            m_picked = held;
        pick();
    }

    void abandon() override { m_held = m_picked = -1; }

    bool type(const PuzzleKey& key) override {
        if (key.confirms())
            pick();
        m_cursor = cellBeside(m_cursor, key.slide, Fifteen::side).value_or(m_cursor);
        return key.confirms() || key.slide != 0;
    }

    void adjust(Scene& scene) const override {
        scene.held = m_held;
        scene.carried = m_pointer - m_pressed;
    }

    void paint(QPainter& painter, const Theme& theme) const override {
        paintRing(painter, gridCellRect(m_cursor, Fifteen::side), theme.accent, Qt::DotLine);
        if (m_picked >= 0)
            paintRing(painter, gridCellRect(m_picked, Fifteen::side), theme.accent);
    }

private:
    /// Picks the cursor's tile, or swaps it with the one picked before.
    void pick() {
        if (m_picked < 0) {
            m_picked = m_cursor;
            return;
        }
        Fifteen swapped = shown<Fifteen>();
        std::swap(swapped.tiles[std::exchange(m_picked, -1)], swapped.tiles[m_cursor]);
        if (swapped != shown<Fifteen>())
            m_session.document().edit(PuzzleTool::tr("Swap Tiles"), swapped);
    }

    int m_cursor = 0;
    int m_picked = -1;
    int m_held = -1;
    QPointF m_pressed;
    QPointF m_pointer;
};

} // namespace

std::unique_ptr<PuzzleTool> makeFifteenTool(PuzzleSession& session, bool editing) {
    if (editing)
        return std::make_unique<FifteenEditor>(session);
    return std::make_unique<FifteenPlayer>(session);
}

} // namespace sokoscope::puzzles
