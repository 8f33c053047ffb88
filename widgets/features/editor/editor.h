#pragma once

#include "canvas/edit_tool.h"
#include "document/map_session.h"
#include "features/editor/patch.h"
#include "features/editor/tool.h"

namespace sokoscope {

/// A session's part that turns the mouse and the keyboard into edits. It holds the tool, the cell cursor, the
/// selected rectangle and the stroke under way. Each gesture is one undo step.
class Editor : public EditTool {
    Q_OBJECT

public:
    explicit Editor(MapSession& session);

    ToolId tool() const { return m_tool; }

    void setTool(ToolId tool);

    /// What the painting tools paint.
    Tile piece() const { return m_piece; }

    void setPiece(Tile piece);

    Cell cursor() const override { return m_cursor; }

    void setCursor(Cell cell) override;

    /// The selected cells; null if there are none.
    QRect marquee() const { return m_marquee; }

    void setMarquee(const QRect& rect);

    /// The stroke under way, or else the one that a click would make.
    std::optional<Stroke> previewStroke() const;
    StrokeEffect effectOf(const Stroke& stroke) const;

    bool isStroking() const { return m_active.has_value(); }

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancelStroke();

    bool keyPressed(const QKeyEvent& event) override;

    void paint(QPainter& painter, const Theme& theme, bool focused) const override;

    // These act on the selected rectangle. Without one, they take the whole map or the cursor's cell.

    void copy() const;
    void cut();
    void erase();
    void reshape(Reshape how);
    void paste(const Patch& patch);
    void setLabel(Cell cell, const Label& label);

signals:

    void toolChanged();
    void labelEditRequested(sokoscope::Cell cell);

    /// Why a command did nothing.
    void refused(const QString& reason);

private:
    struct ActiveStroke {
        Stroke stroke;
        ToolId tool = ToolId::Brush;
        MapFile before;
        Gesture gesture = Gesture::None;
        Qt::MouseButton button = Qt::NoButton; ///< None for the keyboard.
    };

    const Grid& grid() const { return m_session.document().grid(); }

    Stroke strokeAt(Cell cell, bool erases) const;
    void beginStroke(Cell cell, Qt::MouseButton button, bool solid);
    void extendStroke(Cell cell, bool solid);
    void endStroke();
    void commitStroke(const ActiveStroke& active);
    void followDocument();

    void arrowPressed(Direction direction, Qt::KeyboardModifiers modifiers, bool repeats);
    void enterPressed(bool solid);
    bool characterTyped(char character);

    MapSession& m_session;
    ToolId m_tool = ToolId::Select;
    Tile m_piece = Tile::Wall;
    Cell m_cursor{1, 1};
    Cell m_anchor{1, 1}; ///< The corner that stays when Shift and the arrows select.
    QRect m_marquee;
    std::optional<ActiveStroke> m_active;
    std::optional<Cell> m_justEdited;
    Gesture m_nudge = Gesture::None;
    bool m_committing = false;
};

} // namespace sokoscope
