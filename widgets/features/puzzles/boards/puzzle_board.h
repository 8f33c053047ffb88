#pragma once

#include "features/puzzles/boards/puzzle_tool.h"
#include "features/puzzles/boards/puzzle_view.h"

namespace sokoscope::puzzles {

/// A session's main board. It hands the mouse and the keys to the tool of its puzzle and mode.
class PuzzleBoard : public PuzzleView {
    Q_OBJECT

public:
    explicit PuzzleBoard(PuzzleSession& session, QWidget* parent = nullptr);

    /// How to use the board in its present mode.
    QString help() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Scene scene() const;
    PuzzleTool& tool() const;
    QPointF boardPoint(const QMouseEvent& event) const;

    PuzzleSession& m_session;
    std::unique_ptr<PuzzleTool> m_editor;
    std::unique_ptr<PuzzleTool> m_player; ///< Also in Replay, where a move takes over from the playhead.
};

} // namespace sokoscope::puzzles
