#include "common/icons.h"
#include "features/editor/editor_access.h"
#include "features/editor/editor_feature.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>

namespace sokoscope {

namespace {

class ToolPalette : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ToolPalette)

public:
    explicit ToolPalette(Shell& shell)
        : QObject(&shell), m_shell(shell), m_tools(new QActionGroup(this)), m_pieces(new QActionGroup(this)) {
        addTools();
        addPieces();
        QApplication::instance()->installEventFilter(this);
        connect(&shell.documents(), &Documents::preparingMapTab, this, [this](MapTab* tab) { equip(*tab); });
        shell.documents().followMap(this, [this](MapSession* session, QObject* scope) {
            if (!session)
                return;
            connect(&currentEditor(m_shell.documents()), &Editor::toolChanged, scope, [this] { showTool(); });
            connect(&session->view(), &ViewState::modeChanged, scope, [this] { showTool(); });
            showTool();
        });
    }

protected:
    /// The canvas keeps the focus under an open menu, whose mnemonics must not be taken for tool keys.
    /// Not so under a drop-down list, which chooses its item on this very event.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            !qobject_cast<QMenu*>(QApplication::activePopupWidget()) ||
            static_cast<QKeyEvent*>(event)->modifiers())
            return false;
        event->accept();
        return true;
    }

private:
    void addTools() {
        QMenu* menu = m_shell.actions().addMenu(MenuPlace::EditTools, tr("T&ool"));
        const auto add = [&](ToolId tool, const ActionId& id, const QString& text, const QString& tip,
                             Qt::Key key, const QString& picture) {
            QAction* action =
                m_shell.actions().add(menu, {id, text, tip, picture, key, Needs::Map}, [this, tool, tip] {
                    Editor& editor = activeEditor(m_shell.documents());
                    // A line or a roomful of the last box placed is rarely what is wanted.
                    if (usesPiece(tool) && tool != ToolId::Brush && tool != editor.tool())
                        editor.setPiece(Tile::Wall);
                    editor.setTool(tool);
                    showTool();
                    m_shell.messages().showStatus(tip);
                });
            action->setCheckable(true);
            action->setData(static_cast<int>(tool));
            m_tools->addAction(keepToCanvas(m_shell.documents(), action));
        };
        add(ToolId::Select, "tool.select", tr("Select"),
            tr("Drag a piece to move it, a box onto an exit to pair them, or across the floor to select"),
            Qt::Key_S, "select");
        add(ToolId::Brush, "tool.brush", tr("Brush"), tr("Paint the chosen piece. The right button erases"),
            Qt::Key_B, "brush");
        add(ToolId::Line, "tool.line", tr("Line"), tr("Drag a line of the chosen piece"), Qt::Key_L, "line");
        add(ToolId::Rectangle, "tool.rectangle", tr("Rectangle"), tr("Drag a rectangle. Shift fills it"),
            Qt::Key_R, "rectangle");
        add(ToolId::Fill, "tool.fill", tr("Fill"), tr("Fill a connected area with the chosen piece"),
            Qt::Key_F, "fill");
        add(ToolId::Eraser, "tool.eraser", tr("Eraser"), tr("Turn cells back into floor"), Qt::Key_E,
            "eraser");
        add(ToolId::Label, "tool.label", tr("Label"),
            tr("Drag from a box to its exit, or click one and type its label"), Qt::Key_T, "label");
        add(ToolId::Home, SharedAction::PickReturnCell, tr("Return Cell"),
            tr("Click the cell that the car must return to, or the car for its start"), Qt::Key_H, "flag");
    }

    void addPieces() {
        QMenu* menu = m_shell.actions().addMenu(MenuPlace::EditTools, tr("P&iece"));
        const auto add = [&](Tile tile, const QString& name, const QString& text, const QString& tip,
                             Qt::Key key) {
            QAction* action = m_shell.actions().add(
                menu, {"piece." + name, text, tip, {}, key, Needs::Map}, [this, tile, tip] {
                    Editor& editor = activeEditor(m_shell.documents());
                    editor.setPiece(tile);
                    if (!usesPiece(editor.tool()) || (editor.tool() == ToolId::Fill && tile != Tile::Wall))
                        editor.setTool(ToolId::Brush);
                    showTool();
                    m_shell.messages().showStatus(tip);
                });
            action->setIcon(tileIcon(tile));
            action->setCheckable(true);
            action->setData(static_cast<int>(tile));
            m_pieces->addAction(keepToCanvas(m_shell.documents(), action));
        };
        add(Tile::Wall, "wall", tr("Wall"), tr("Paint walls, or type # at the cursor"), Qt::Key_W);
        add(Tile::Box, "box", tr("Box"),
            tr("Place boxes, or type $ at the cursor. A digit then labels the box"), Qt::Key_X);
        add(Tile::Exit, "exit", tr("Exit"),
            tr("Place exits, or type . at the cursor. A digit then labels the exit"), Qt::Key_G);
        add(Tile::Bomb, "bomb", tr("Bomb"), tr("Place bombs, or type * at the cursor"), Qt::Key_M);
        add(Tile::Car, "car", tr("Car"), tr("Place the car, or type @ at the cursor"), Qt::Key_C);
    }

    void equip(MapTab& tab) {
        auto* bar = new QToolBar(tr("Tools"));
        bar->setObjectName("tools");
        bar->setOrientation(Qt::Vertical);
        bar->setIconSize({22, 22});
        bar->setContentsMargins(4, 0, 4, 0);
        bar->addActions(m_pieces->actions());
        bar->addSeparator();
        bar->addActions(m_tools->actions());
        tab.addSideWidget(bar, 10);
    }

    /// Only what a click on the board would use is lit.
    void showTool() {
        const bool editing = m_shell.documents().currentMap()->view().mode() == Mode::Edit;
        for (QAction* action : m_tools->actions())
            action->setChecked(editing &&
                               action->data() == static_cast<int>(currentEditor(m_shell.documents()).tool()));
        for (QAction* action : m_pieces->actions())
            action->setChecked(editing && usesPiece(currentEditor(m_shell.documents()).tool()) &&
                               action->data() ==
                                   static_cast<int>(currentEditor(m_shell.documents()).piece()));
    }

    Shell& m_shell;
    QActionGroup* m_tools;
    QActionGroup* m_pieces;
};

} // namespace

void installToolPalette(Shell& shell) {
    new ToolPalette(shell);
}

} // namespace sokoscope
