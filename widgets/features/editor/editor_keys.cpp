#include "features/editor/editor.h"
#include "features/editor/grid_edits.h"
#include "formats/text_file.h"

#include <QKeyEvent>

namespace sokoscope {

bool Editor::keyPressed(const QKeyEvent& event) {
    if (const std::optional<Direction> direction = directionOfKey(event.key())) {
        arrowPressed(*direction, event.modifiers(), event.isAutoRepeat());
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Home: setCursor({1, m_cursor.y()}); return true;
    case Qt::Key_End: setCursor({grid().width() - 2, m_cursor.y()}); return true;
    case Qt::Key_PageUp: setCursor({m_cursor.x(), 1}); return true;
    case Qt::Key_PageDown: setCursor({m_cursor.x(), grid().height() - 2}); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter: enterPressed(event.modifiers().testFlag(Qt::ShiftModifier)); return true;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: erase(); return true;
    case Qt::Key_Escape:
        if (m_active) {
            cancelStroke();
        } else {
            setMarquee({});
            m_session.view().select({});
            m_session.view().setSpotlight({});
        }
        return true;
    default: break;
    }
    // AltGr, which some layouts need for @ and #, arrives as Ctrl with Alt.
    const bool isCommand =
        event.modifiers().testFlag(Qt::ControlModifier) && !event.modifiers().testFlag(Qt::AltModifier);
    const QString text = withAsciiForms(event.text());
    return !isCommand && text.size() == 1 && characterTyped(text.front().toLatin1());
}

void Editor::arrowPressed(Direction direction, Qt::KeyboardModifiers modifiers, bool repeats) {
    const QPoint next = pointOfCell(m_cursor) + unitVector(direction).toPoint();
    if (!grid().contains(next.x(), next.y()))
        return;
    const Cell cell(next.x(), next.y());
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    if (m_active) {
        extendStroke(cell, shift);
    } else if (modifiers.testFlag(Qt::ControlModifier)) {
        if (m_marquee.isNull() && !holdsPiece(grid(), m_cursor))
            return;
        if (!repeats)
            m_nudge = m_session.document().newGesture();
        const Grid before = grid();
        if (m_marquee.isNull()) {
            Grid after = before;
            if (movePiece(after, m_cursor, cell))
                m_session.document().editGrid(tr("Move"), after, m_nudge);
        } else {
            const Cell corner(m_marquee.left(), m_marquee.top());
            const QPoint target = m_marquee.topLeft() + unitVector(direction).toPoint();
            if (!grid().contains(target.x(), target.y()))
                return;
            const Stroke stroke{corner, {target.x(), target.y()}, {}, m_piece, false, m_marquee};
            commitStroke({stroke, ToolId::Select, m_session.document().map(), m_nudge});
        }
        if (grid() != before)
            setCursor(cell);
    } else {
        if (shift && m_marquee.isNull())
            m_anchor = m_cursor;
        setMarquee(shift ? spanOf(m_anchor, cell) : QRect());
        setCursor(cell);
        const std::optional<Board>& board = m_session.document().board();
        m_session.view().select(board && !shift ? Selection::at(*board, cell) : Selection{});
    }
}

void Editor::enterPressed(bool solid) {
    if (m_active) {
        extendStroke(m_cursor, solid);
        const bool stayedOnTarget = m_active && m_active->tool == ToolId::Select &&
                                    m_active->stroke.trail.count() == 1 &&
                                    carriesLabel(grid().tile(m_cursor));
        endStroke();
        if (stayedOnTarget)
            emit labelEditRequested(m_cursor);
        return;
    }
    beginStroke(m_cursor, Qt::NoButton, solid);
    if (Tool::of(m_tool).editsAtOnce())
        endStroke();
}

bool Editor::characterTyped(char character) {
    if (character == '?' || (character >= '0' && character <= '9')) {
        setLabel(m_cursor, character == '?' ? Label::unread() : Label::digit(character - '0'));
        return true;
    }
    const std::optional<Tile> tile = tileOf(character);
    if (!tile)
        return false;
    Grid after = grid();
    const bool oneCell = m_marquee.isNull() || holdsCar(*tile);
    const Bitboard allowed = *tile == Tile::Wall ? after.area() : after.interior();
    placeTiles(after, oneCell ? Bitboard{m_cursor} : cellsIn(m_marquee) & allowed, *tile);
    m_session.document().editGrid(*tile == Tile::Floor ? tr("Erase") : tr("Paint"), after);
    return true;
}

} // namespace sokoscope
