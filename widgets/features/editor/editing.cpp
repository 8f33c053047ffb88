#include "features/editor/editor_access.h"
#include "features/editor/editor_feature.h"
#include "shell/shell.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace sokoscope {

namespace {

class Editing : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Editing)

public:
    explicit Editing(Shell& shell) : QObject(&shell), m_shell(shell) {
        addUndo();
        addClipboard();
    }

private:
    void addUndo() {
        m_undo = m_shell.actions().add(
            MenuPlace::EditUndo, {SharedAction::Undo, tr("&Undo"), tr("Undo"), "undo", QKeySequence::Undo},
            [this] { m_shell.documents().currentTab()->activeUndoStack().undo(); });
        m_redo = m_shell.actions().add(
            MenuPlace::EditUndo, {SharedAction::Redo, tr("&Redo"), tr("Redo"), "redo", Qt::CTRL | Qt::Key_Y},
            [this] { m_shell.documents().currentTab()->activeUndoStack().redo(); });
        m_redo->setShortcuts({m_redo->shortcut(), Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
        m_shell.documents().followTab(this, [this](Tab* tab, QObject* scope) {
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
            return m_shell.actions().add(MenuPlace::EditClipboard, spec, std::move(run));
        };
        keepToCanvas(m_shell.documents(), add({"cut", tr("Cu&t"), tr("Cut the selected cells"), "cut",
                                               QKeySequence::Cut, Needs::Map},
                                              [this] { activeEditor(m_shell.documents()).cut(); }));
        keepToCanvas(m_shell.documents(),
                     add({"copy", tr("&Copy"), tr("Copy the selected cells, or the whole map, as text"),
                          "copy", QKeySequence::Copy, Needs::Map},
                         [this] {
                             currentEditor(m_shell.documents()).copy();
                             m_shell.messages().showStatus(
                                 currentEditor(m_shell.documents()).marquee().isNull()
                                     ? tr("The map is on the clipboard.")
                                     : tr("The selected cells are on the clipboard."));
                         }));
        add({"paste", tr("&Paste"),
             tr("Paste cells at the cursor, or open a whole map or a picture from the clipboard"), "paste",
             QKeySequence::Paste},
            [this] { paste(); });
        keepToCanvas(m_shell.documents(),
                     add({"delete", tr("&Delete"), tr("Erase the selected cells"), "trash", Qt::Key_Delete,
                          Needs::Map},
                         [this] {
                             // In a replay there is no cursor to be seen, so nothing is erased under
                             // it.
                             if (m_shell.documents().currentMap()->view().mode() == Mode::Edit)
                                 currentEditor(m_shell.documents()).erase();
                         }));
        keepToCanvas(m_shell.documents(),
                     add({"selectAll",
                          tr("Select &All"),
                          tr("Select the whole map"),
                          {},
                          QKeySequence::SelectAll,
                          Needs::Map},
                         [this] {
                             activeEditor(m_shell.documents()).setMarquee({0, 0, maxWidth, maxHeight});
                         }));
    }

    void paste() {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (!data || (!data->hasUrls() && !data->hasImage() && data->text().isEmpty())) {
            m_shell.messages().showStatus(tr("There is no text or picture on the clipboard."));
        } else if (const std::optional<Patch> patch = Patch::fromClipboard(*data);
                   patch && m_shell.documents().currentMap()) {
            activeEditor(m_shell.documents()).setTool(ToolId::Select);
            currentEditor(m_shell.documents()).paste(*patch);
        } else {
            m_shell.documents().openMimeData(*data);
        }
    }

    Shell& m_shell;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QMetaObject::Connection m_undoConnection;
};

} // namespace

void installEditing(Shell& shell) {
    new Editing(shell);
}

} // namespace sokoscope
