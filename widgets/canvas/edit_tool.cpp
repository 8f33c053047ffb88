#include "canvas/edit_tool.h"

namespace sokoscope {

std::optional<Direction> directionOfKey(int key) {
    switch (key) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Right: return Direction::Right;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    default: return std::nullopt;
    }
}

} // namespace sokoscope
