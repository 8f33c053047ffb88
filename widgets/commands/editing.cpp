#include "canvas/tools/editor.h"
#include "commands/commands.h"
#include "commands/opening.h"
#include "shell/icons.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QToolBar>

namespace sokoscope {

namespace {

class Editing : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    explicit Editing(Shell& shell)
        : QObject(&shell), m_shell(shell), m_tools(new QActionGroup(this)), m_pieces(new QActionGroup(this)) {
        addUndo();
        addClipboard();
        addTools();
        addPieces();
        connect(&shell, &Shell::mapTabAdded, this, [this](MapTab* tab) { equip(*tab); });
        shell.followMap(this, [this](MapSession* session, QObject* scope) {
            if (!session)
                return;
            connect(&editor(), &Editor::toolChanged, scope, [this] { showTool(); });
            connect(&session->view(), &ViewState::modeChanged, scope, [this] { showTool(); });
            showTool();
        });
    }

private:
    Editor& editor() { return m_shell.currentMapTab()->canvas().editor(); }

    /// The editor, with the canvas in Edit and holding the keyboard.
    Editor& activeEditor() {
        m_shell.currentMap()->view().setMode(Mode::Edit);
        m_shell.currentTab()->setFocus();
        return editor();
    }

    /// Its shortcut works on the canvas only, since panels have their own uses for those keys.
    QAction* onCanvas(QAction* action) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_canvasActions << action;
        return action;
    }

    void addUndo() {
        m_undo = m_shell.addAction(MenuPlace::EditUndo,
                                   {"undo", tr("&Undo"), tr("Undo"), "undo", QKeySequence::Undo},
                                   [this] { m_shell.currentTab()->activeUndoStack().undo(); });
        m_redo = m_shell.addAction(MenuPlace::EditUndo,
                                   {"redo", tr("&Redo"), tr("Redo"), "redo", Qt::CTRL | Qt::Key_Y},
                                   [this] { m_shell.currentTab()->activeUndoStack().redo(); });
        m_redo->setShortcuts({m_redo->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
        m_shell.followTab(this, [this](Tab* tab, QObject* scope) {
            followUndoStack(tab ? &tab->activeUndoStack() : nullptr);
            if (tab)
                connect(tab, &Tab::activeUndoStackChanged, scope,
                        [this, tab] { followUndoStack(&tab->activeUndoStack()); });
        });
    }

    void followUndoStack(QUndoStack* stack) {
        const auto show = [this, stack] {
            m_undo->setEnabled(stack && stack->canUndo());
            m_redo->setEnabled(stack && stack->canRedo());
            m_undo->setText(m_undo->isEnabled() ? tr("&Undo: %1").arg(stack->undoText().replace("&", "&&"))
                                                : tr("&Undo"));
            m_redo->setText(m_redo->isEnabled() ? tr("&Redo: %1").arg(stack->redoText().replace("&", "&&"))
                                                : tr("&Redo"));
        };
        disconnect(m_undoConnection);
        if (stack)
            m_undoConnection = connect(stack, &QUndoStack::indexChanged, this, show);
        show();
    }

    void addClipboard() {
        const auto add = [this](const ActionSpec& spec, std::function<void()> run) {
            return m_shell.addAction(MenuPlace::EditClipboard, spec, std::move(run));
        };
        onCanvas(add({"cut", tr("Cu&t"), tr("Cut the selected cells"), "cut", QKeySequence::Cut, Needs::Map},
                     [this] { activeEditor().cut(); }));
        onCanvas(add({"copy", tr("&Copy"), tr("Copy the selected cells, or the whole map, as text"), "copy",
                      QKeySequence::Copy, Needs::Map},
                     [this] {
                         editor().copy();
                         m_shell.showStatus(editor().marquee().isNull()
                                                ? tr("The map is on the clipboard.")
                                                : tr("The selected cells are on the clipboard."));
                     }));
        add({"paste", tr("&Paste"), tr("Paste cells at the cursor, or open a whole map from the clipboard"),
             "paste", QKeySequence::Paste},
            [this] { paste(); });
        onCanvas(add(
            {"delete", tr("&Delete"), tr("Erase the selected cells"), "trash", Qt::Key_Delete, Needs::Map},
            [this] {
                // In a replay there is no cursor to be seen, so nothing is erased under it.
                if (m_shell.currentMap()->view().mode() == Mode::Edit)
                    editor().erase();
            }));
        onCanvas(add({"selectAll",
                      tr("Select &All"),
                      tr("Select the whole map"),
                      {},
                      QKeySequence::SelectAll,
                      Needs::Map},
                     [this] {
                         activeEditor().setMarquee({0, 0, maxWidth, maxHeight});
                     }));
    }

    void paste() {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (!data || (!data->hasUrls() && data->text().isEmpty())) {
            m_shell.showStatus(tr("There is no text on the clipboard."));
        } else if (const std::optional<Patch> patch = Patch::fromClipboard(*data);
                   patch && m_shell.currentMap()) {
            activeEditor().setTool(ToolId::Select);
            editor().paste(*patch);
        } else {
            openMimeData(m_shell, *data);
        }
    }

    void addTools() {
        QMenu* menu = m_shell.addMenu(MenuPlace::EditTools, tr("T&ool"));
        const auto add = [&](ToolId tool, const QString& name, const QString& text, const QString& tip,
                             Qt::Key key, const QString& picture) {
            QAction* action = m_shell.addAction(menu, {"tool." + name, text, tip, picture, key, Needs::Map},
                                                [this, tool, tip] {
                                                    activeEditor().setTool(tool);
                                                    showTool();
                                                    m_shell.showStatus(tip);
                                                });
            action->setCheckable(true);
            action->setData(static_cast<int>(tool));
            m_tools->addAction(onCanvas(action));
        };
        add(ToolId::Select, "select", tr("Select"),
            tr("Drag a piece to move it, a box onto an exit to pair them, or across the floor to select"),
            Qt::Key_S, "select");
        add(ToolId::Brush, "brush", tr("Brush"), tr("Paint the chosen piece. The right button erases"),
            Qt::Key_B, "brush");
        add(ToolId::Line, "line", tr("Line"), tr("Drag a line of the chosen piece"), Qt::Key_L, "line");
        add(ToolId::Rectangle, "rectangle", tr("Rectangle"), tr("Drag a rectangle. Shift fills it"),
            Qt::Key_R, "rectangle");
        add(ToolId::Fill, "fill", tr("Fill"), tr("Fill a connected area with the chosen piece"), Qt::Key_F,
            "fill");
        add(ToolId::Eraser, "eraser", tr("Eraser"), tr("Turn cells back into floor"), Qt::Key_E, "eraser");
        add(ToolId::Label, "label", tr("Label"),
            tr("Drag from a box to its exit, or click one and type its label"), Qt::Key_T, "label");
        add(ToolId::Home, "home", tr("Return Cell"),
            tr("Click the cell that the car must return to, or the car for its start"), Qt::Key_H, "flag");
    }

    void addPieces() {
        QMenu* menu = m_shell.addMenu(MenuPlace::EditTools, tr("P&iece"));
        const auto add = [&](Tile tile, const QString& name, const QString& text, const QString& tip,
                             Qt::Key key) {
            QAction* action =
                m_shell.addAction(menu, {"piece." + name, text, tip, {}, key, Needs::Map}, [this, tile, tip] {
                    activeEditor().setPiece(tile);
                    if (!usesPiece(editor().tool()) || tile != Tile::Wall)
                        editor().setTool(ToolId::Brush);
                    showTool();
                    m_shell.showStatus(tip);
                });
            action->setIcon(tileIcon(tile));
            action->setCheckable(true);
            action->setData(static_cast<int>(tile));
            m_pieces->addAction(onCanvas(action));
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
        tab.canvas().addActions(m_canvasActions);
        auto* bar = new QToolBar(tr("Tools"));
        bar->setObjectName("tools");
        bar->setOrientation(Qt::Vertical);
        bar->setIconSize({22, 22});
        bar->setContentsMargins(4, 0, 4, 0);
        bar->addActions(m_pieces->actions());
        bar->addSeparator();
        bar->addActions(m_tools->actions());
        tab.addSideWidget(bar);
    }

    /// Only what a click on the board would use is lit.
    void showTool() {
        const bool editing = m_shell.currentMap()->view().mode() == Mode::Edit;
        for (QAction* action : m_tools->actions())
            action->setChecked(editing && action->data() == static_cast<int>(editor().tool()));
        for (QAction* action : m_pieces->actions())
            action->setChecked(editing && usesPiece(editor().tool()) &&
                               action->data() == static_cast<int>(editor().piece()));
    }

    Shell& m_shell;
    QActionGroup* m_tools;
    QActionGroup* m_pieces;
    QList<QAction*> m_canvasActions;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QMetaObject::Connection m_undoConnection;
};

} // namespace

void installEditing(Shell& shell) {
    new Editing(shell);
}

} // namespace sokoscope
