#include "features/editor/editor.h"

#include "features/editor/editor_painter.h"
#include "features/editor/grid_edits.h"

#include <QScopedValueRollback>

namespace sokoscope {

Editor::Editor(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, &Editor::followDocument);
    connect(&session.view(), &ViewState::modeChanged, this, [this](Mode mode) {
        if (mode != Mode::Edit)
            m_active.reset();
    });
}

void Editor::setTool(ToolId tool) {
    if (std::exchange(m_tool, tool) == tool)
        return;
    m_active.reset();
    emit toolChanged();
    emit changed();
}

void Editor::setPiece(Tile piece) {
    if (std::exchange(m_piece, piece) == piece)
        return;
    emit toolChanged();
    emit changed();
}

void Editor::setCursor(Cell cell) {
    m_cursor = {std::min(cell.x(), grid().width() - 1), std::min(cell.y(), grid().height() - 1)};
    emit changed();
}

void Editor::setMarquee(const QRect& rect) {
    m_marquee = rect & QRect(0, 0, grid().width(), grid().height());
    emit changed();
}

void Editor::paint(QPainter& painter, const Theme& theme, bool focused) const {
    paintEditor(painter, theme, *this, m_session.document().map(), focused);
}

Stroke Editor::strokeAt(Cell cell, bool erases) const {
    return {cell, cell, {cell}, erases || m_tool == ToolId::Eraser ? Tile::Floor : m_piece, false, m_marquee};
}

std::optional<Stroke> Editor::previewStroke() const {
    if (m_active)
        return m_active->stroke;
    const std::optional<Cell> hovered = m_session.view().hoveredCell();
    // Where a stroke has just ended, a preview would hide what it did.
    if (!hovered || hovered == m_justEdited || !grid().area().has(*hovered))
        return std::nullopt;
    return strokeAt(*hovered, false);
}

StrokeEffect Editor::effectOf(const Stroke& stroke) const {
    return m_active ? Tool::of(m_active->tool).apply(m_active->before, stroke)
                    : Tool::of(m_tool).apply(m_session.document().map(), stroke);
}

void Editor::press(const Pointer& pointer) {
    // The other button takes a stroke back.
    if (m_active && m_active->button != Qt::NoButton) {
        cancelStroke();
        return;
    }
    m_active.reset();
    if (!pointer.onBoard) {
        setMarquee({});
        return;
    }
    setCursor(pointer.nearest);
    const bool left = pointer.button == Qt::LeftButton;
    if (pointer.doubleClick && left && m_tool == ToolId::Select && carriesLabel(grid().tile(m_cursor)))
        emit labelEditRequested(m_cursor);
    else if (left || pointer.button == Qt::RightButton)
        beginStroke(m_cursor, pointer.button, pointer.modifiers.testFlag(Qt::ShiftModifier));
}

void Editor::move(const Pointer& pointer) {
    if (pointer.nearest != m_justEdited)
        m_justEdited.reset();
    if (m_active && m_active->button != Qt::NoButton)
        extendStroke(pointer.nearest, pointer.modifiers.testFlag(Qt::ShiftModifier));
}

void Editor::release(const Pointer& pointer) {
    if (!m_active || m_active->button != pointer.button)
        return;
    move(pointer);
    endStroke();
}

void Editor::beginStroke(Cell cell, Qt::MouseButton button, bool solid) {
    const bool erases = button == Qt::RightButton;
    ToolId tool = m_tool;
    if (erases && (tool == ToolId::Select || tool == ToolId::Label))
        tool = ToolId::Eraser;
    // Painting a piece over itself would do nothing, so the brush picks it up.
    if (!erases && tool == ToolId::Brush && holdsPiece(grid(), cell) && grid().tile(cell) == m_piece)
        tool = ToolId::Select;

    MapDocument& document = m_session.document();
    m_active = ActiveStroke{strokeAt(cell, erases), tool, document.map(), document.newGesture(), button};
    extendStroke(cell, solid);
}

void Editor::extendStroke(Cell cell, bool solid) {
    if (!m_active)
        return;
    Stroke& stroke = m_active->stroke;
    stroke.trail |= lineCells(stroke.to, cell);
    stroke.to = cell;
    stroke.solid = solid;
    if (Tool::of(m_active->tool).editsAtOnce())
        commitStroke(*m_active);
    setCursor(cell);
}

void Editor::endStroke() {
    const std::optional<ActiveStroke> active = std::exchange(m_active, std::nullopt);
    if (!active)
        return;
    commitStroke(*active);
    m_anchor = active->stroke.from;
    m_justEdited = active->stroke.to;
    if (active->tool == ToolId::Select || active->tool == ToolId::Label) {
        const std::optional<Board>& board = m_session.document().board();
        m_session.view().select(board && m_marquee.isNull() ? Selection::at(*board, m_cursor) : Selection{});
    }
    if (active->tool == ToolId::Label && active->stroke.trail.count() == 1 &&
        carriesLabel(grid().tile(m_cursor)))
        emit labelEditRequested(m_cursor);
}

void Editor::commitStroke(const ActiveStroke& active) {
    const StrokeEffect effect = Tool::of(active.tool).apply(active.before, active.stroke);
    const QScopedValueRollback committing(m_committing, true);
    m_session.document().editPuzzle(effect.undoText, effect.map, active.gesture);
    setMarquee(effect.marquee);
}

void Editor::cancelStroke() {
    if (const std::optional<ActiveStroke> active = std::exchange(m_active, std::nullopt))
        m_session.document().editPuzzle({}, active->before, active->gesture);
    emit changed();
}

void Editor::followDocument() {
    // An undo or a reload in mid-stroke leaves the stroke with nothing to build on.
    if (!m_committing)
        m_active.reset();
    if (!grid().area().has(m_cursor))
        setCursor(m_cursor);
    setMarquee(m_marquee);
}

} // namespace sokoscope
