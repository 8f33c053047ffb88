#pragma once

#include "canvas/board_view.h"
#include "canvas/theme.h"

#include <QObject>

#include <optional>

class QKeyEvent;

namespace sokoscope {

/// What the mouse and the keyboard do on a canvas in Edit mode.
class EditTool : public QObject {
    Q_OBJECT

public:
    virtual void press(const Pointer& pointer) = 0;
    virtual void move(const Pointer& pointer) = 0;
    virtual void release(const Pointer& pointer) = 0;
    /// Returns whether it used the key.
    virtual bool keyPressed(const QKeyEvent& event) = 0;

    /// The cell that the keys act on.
    virtual Cell cursor() const = 0;
    virtual void setCursor(Cell cell) = 0;

    /// Above all else, in board units. It is left out of pictures.
    virtual void paint(QPainter& painter, const Theme& theme, bool focused) const = 0;

signals:
    /// Anything that `paint` draws.
    void changed();
};

/// Empty for any key but an arrow.
std::optional<Direction> directionOfKey(int key);

} // namespace sokoscope
