#include "features/manual/manual_window.h"
#include "shell/manual_topic.h"
#include "shell/shell.h"

#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QPointer>
#include <QTabBar>

#include <memory>

namespace sokoscope {

namespace {

QString topicOfWorkspace(Workspace workspace) {
    switch (workspace) {
    case Workspace::Design: break;
    case Workspace::Debug: return QStringLiteral("debugger.md");
    case Workspace::Compare: return QStringLiteral("debugger.md#a-comparison");
    case Workspace::Test: return QStringLiteral("duel.md");
    case Workspace::Car: return QStringLiteral("track.md");
    case Workspace::Puzzles: return QStringLiteral("puzzles.md");
    }
    return QStringLiteral("editor.md");
}

class Manual : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(Shell& shell) : QObject(&shell), m_shell(shell) {
        shell.actions().add(MenuPlace::Help,
                            {SharedAction::Manual, tr("&Manual"),
                             tr("Open the manual at the page for what you are doing"), "book", Qt::Key_F1},
                            [this] { show(currentTopic()); });
        QCoreApplication::instance()->installEventFilter(this);
        connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* before, const QWidget* now) {
            if (m_shell.window().isAncestorOf(before) && m_shell.window().isAncestorOf(now))
                m_clicked = nullptr;
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Hide && watched == &m_shell.window() && !event->spontaneous() &&
            m_window)
            m_window->close();
        if (event->type() == QEvent::MouseButtonRelease && watched->isWidgetType() &&
            static_cast<QWidget*>(watched)->window() == &m_shell.window())
            noteClick(static_cast<QMouseEvent*>(event)->globalPosition().toPoint());

        // The window's shortcuts do not reach its dialogs.
        if (event->type() != QEvent::KeyPress ||
            static_cast<QKeyEvent*>(event)->keyCombination() != QKeyCombination(Qt::Key_F1))
            return false;
        const auto* widget = qobject_cast<QWidget*>(watched);
        const QString topic = manualTopicOf(widget);
        if (topic.isEmpty() || !qobject_cast<QDialog*>(widget->window()))
            return false;
        show(topic);
        return true;
    }

private:
    /// A click on a panel's tab, or on its text, chooses the panel without giving it the focus.
    void noteClick(QPoint onScreen) {
        const QMainWindow& window = m_shell.window();
        QWidget* const clicked = window.childAt(window.mapFromGlobal(onScreen));
        if (qobject_cast<QMenuBar*>(clicked))
            return;
        m_clicked = clicked;
        if (const auto* bar = qobject_cast<QTabBar*>(clicked); bar && bar->parent() == &window)
            for (QDockWidget* dock : window.findChildren<QDockWidget*>())
                if (dock->isVisible() && dock->windowTitle() == bar->tabText(bar->currentIndex()))
                    m_clicked = dock->widget();
    }

    QString currentTopic() const {
        if (QString topic = manualTopicOf(m_clicked); !topic.isEmpty() && m_clicked->isVisible())
            return topic;
        if (QString topic = manualTopicOf(QApplication::focusWidget()); !topic.isEmpty())
            return topic;
        const Tab* tab = m_shell.documents().currentTab();
        if (!tab)
            return {};
        return tab->kind() == TabKind::Set ? QStringLiteral("sets.md")
                                           : topicOfWorkspace(m_shell.docks().workspace());
    }

    void show(const QString& topic) {
        // A modal dialog blocks every window but its own children, so it gets a manual of its own.
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            if (m_window)
                m_window->close();
            auto* own = dialog->findChild<ManualWindow*>();
            (own ? own : new ManualWindow(dialog))->showTopic(topic);
            return;
        }
        if (!m_window)
            m_window = std::make_unique<ManualWindow>();
        m_window->showTopic(topic);
    }

    Shell& m_shell;
    QPointer<QWidget> m_clicked;            ///< Since the focus last moved.
    std::unique_ptr<ManualWindow> m_window; ///< With no parent, so that it can go behind the main window.
};

} // namespace

void installManual(Shell& shell) {
    new Manual(shell);
}

} // namespace sokoscope
