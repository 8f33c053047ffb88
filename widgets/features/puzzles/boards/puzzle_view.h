#pragma once

#include "features/puzzles/boards/puzzle_painters.h"

#include <QWidget>

#include <functional>

namespace sokoscope::puzzles {

/// Paints a puzzle as large as it fits. It takes no input.
class PuzzleView : public QWidget {
    Q_OBJECT

public:
    /// `scene` is asked at each repaint.
    PuzzleView(PuzzleKind kind, std::function<Scene()> scene, QWidget* parent = nullptr);

    /// From board units to the widget.
    QTransform boardTransform() const;

    QSize minimumSizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PuzzleKind m_kind;
    std::function<Scene()> m_scene;
};

} // namespace sokoscope::puzzles
