#include "features/puzzles/boards/puzzle_tool.h"

#include <algorithm>
#include <utility>

namespace sokoscope::puzzles {

namespace {

int rotationCellAt(QPointF point) {
    const auto place =
        std::ranges::find(Rotation::places, gridCellAt(point, {Rotation::side, Rotation::side}));
    return place == Rotation::places.end() ? -1 : static_cast<int>(place - Rotation::places.begin());
}

class RotationPlayer : public PuzzleTool {
public:
    using PuzzleTool::PuzzleTool;

    QString help() const override {
        return PuzzleTool::tr(
            "Click an arrow, type its letter or drag a line to pull it round. Make the eight centre "
            "cells equal.");
    }

    bool respondsAt(QPointF point) const override {
        return buttonAt(point) >= 0 || rotationCellAt(point) >= 0;
    }

    void press(QPointF point, Qt::MouseButton button) override {
        if (button != Qt::LeftButton)
            return;
        if (const int move = buttonAt(point); move >= 0)
            pull(move);
        m_grabbed = rotationCellAt(point);
    }

    /// Each cell that the pointer goes along a line pulls that line once.
    void drag(QPointF point) override {
        const std::array step{rotationCellAt(point), m_grabbed};
        for (int move = 0; move < Rotation::moveCount; ++move) {
            const auto& line = Rotation::lines[move];
            if (std::search(line.begin(), line.end(), step.begin(), step.end()) != line.end()) {
                pull(move);
                m_grabbed = step[0];
            }
        }
    }

    void release(QPointF /*point*/) override { m_grabbed = -1; }

    bool type(const PuzzleKey& key) override { return m_session.play({{key.typed}}); }

private:
    static int buttonAt(QPointF point) {
        for (int move = 0; move < Rotation::moveCount; ++move) {
            if (rotationButtonRect(move).contains(point))
                return move;
        }
        return -1;
    }

    void pull(int move) { m_session.play({{static_cast<char>('A' + move)}}); }

    int m_grabbed = -1;
};

class RotationEditor : public PuzzleTool {
public:
    using PuzzleTool::PuzzleTool;

    QString help() const override {
        return PuzzleTool::tr(
            "Click a cell to change its digit, or type digits at the cursor, which goes on in reading "
            "order.");
    }

    bool respondsAt(QPointF point) const override { return rotationCellAt(point) >= 0; }

    void press(QPointF point, Qt::MouseButton button) override {
        if (!respondsAt(point))
            return;
        m_cursor = rotationCellAt(point);
        setDigit((shown<Rotation>().cells[m_cursor] + (button == Qt::RightButton ? 1 : 0)) % 3 + 1);
    }

    bool type(const PuzzleKey& key) override {
        if (key.typed >= '1' && key.typed <= '0' + Rotation::highestDigit) {
            setDigit(key.typed - '0');
            m_cursor = (m_cursor + 1) % Rotation::cellCount;
            return true;
        }
        for (const int cells : {1, 2}) { // The second crosses the gap between two lines.
            const int cell =
                rotationCellAt(rotationCellRect(m_cursor).center() + cells * slideVector(key.slide));
            if (cell >= 0) {
                m_cursor = cell;
                break;
            }
        }
        return key.slide != 0;
    }

    void paint(QPainter& painter, const Theme& theme) const override {
        paintRing(painter, rotationCellRect(m_cursor), theme.accent);
    }

private:
    void setDigit(int digit) {
        Rotation edited = shown<Rotation>();
        if (std::exchange(edited.cells[m_cursor], digit) != digit)
            m_session.document().edit(PuzzleTool::tr("Set Digit"), edited);
    }

    int m_cursor = 0;
};

} // namespace

std::unique_ptr<PuzzleTool> makeRotationTool(PuzzleSession& session, bool editing) {
    if (editing)
        return std::make_unique<RotationEditor>(session);
    return std::make_unique<RotationPlayer>(session);
}

} // namespace sokoscope::puzzles
