#include "features/appearance/appearance.h"

#include "common/flat_style.h"
#include "common/fonts.h"
#include "common/icons.h"
#include "features/appearance/language_menu.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace sokoscope {

namespace {

constexpr auto themeKey = "appearance/theme";
constexpr auto lockedKey = "layout/locked";

class Appearance : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Appearance)

public:
    explicit Appearance(Shell& shell)
        : QObject(&shell), m_shell(shell), m_workspaces(new QActionGroup(this)) {
        addWorkspaces();
        addLayoutActions();
        addThemes();
        addToolBar();
        shell.window().statusBar()->setSizeGripEnabled(false);
    }

private:
    void addWorkspaces() {
        QMenu* menu = m_shell.actions().addMenu(MenuPlace::View, tr("&Workspace"));
        const auto add = [&](Workspace workspace, ActionSpec spec) {
            spec.shortcut =
                QKeyCombination(Qt::CTRL, static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(workspace)));
            QAction* action = m_shell.actions().add(
                menu, spec, [this, workspace] { m_shell.docks().setWorkspace(workspace); });
            action->setCheckable(true);
            return m_workspaces->addAction(action);
        };
        add(Workspace::Design,
            {"workspace.design", tr("Design"), tr("Panels for drawing and checking a map"), "grid"});
        add(Workspace::Debug,
            {"workspace.debug", tr("Debug"), tr("Panels for following and diagnosing a plan"), "search"});
        add(Workspace::Compare,
            {"workspace.compare", tr("Compare"), tr("Panels for comparing plans"), "compare"});
        QAction* test =
            add(Workspace::Test, {"workspace.test", tr("Test"),
                                  tr("Panels for batches of maps, and duels with a solver"), "swords"});
        add(Workspace::Car, {"workspace.car", tr("Car"), tr("Panels for what a real car drove"), "car"});
        QAction* puzzles =
            add(Workspace::Puzzles, {"workspace.puzzles", tr("Puzzle"), tr("The puzzle's panels"), "puzzle"});
        m_shell.documents().followTab(this, [this, test, puzzles](Tab* tab, QObject* /*scope*/) {
            const bool isPuzzle = tab && tab->kind() == TabKind::Puzzle;
            for (QAction* action : m_workspaces->actions())
                action->setVisible(action == test || (action == puzzles) == isPuzzle);
        });
        const auto show = [this](Workspace workspace) {
            m_workspaces->actions().at(static_cast<int>(workspace))->setChecked(true);
        };
        connect(&m_shell.docks(), &Docks::workspaceChanged, this, show);
        show(m_shell.docks().workspace());
    }

    void addLayoutActions() {
        QAction* lock =
            m_shell.actions().add(MenuPlace::View,
                                  {"lockPanels", tr("&Lock Panels"),
                                   tr("Unlocked panels have title bars, to drag or close them by")},
                                  {});
        lock->setCheckable(true);
        lock->setChecked(true);
        connect(lock, &QAction::toggled, this, [this](bool locked) {
            m_shell.docks().setLocked(locked);
            QSettings().setValue(lockedKey, locked);
        });
        lock->setChecked(QSettings().value(lockedKey, true).toBool());
        m_shell.actions().add(MenuPlace::View,
                              {"resetLayout", tr("&Reset Panels"),
                               tr("Put this workspace's panels back as they were at first")},
                              [this] { m_shell.docks().reset(); });
    }

    void addThemes() {
        QMenu* menu = m_shell.actions().addMenu(MenuPlace::View, tr("&Theme"));
        menu->setIcon(icon("theme"));
        auto* group = new QActionGroup(this);
        const auto add = [&](ThemeId id, const ActionSpec& spec) {
            QAction* action = m_shell.actions().add(menu, spec, [id] {
                Theme::setCurrent(id);
                QSettings().setValue(themeKey, static_cast<int>(id));
            });
            action->setCheckable(true);
            action->setChecked(id == Theme::current().id);
            group->addAction(action);
        };
        add(ThemeId::Light, {"theme.light", tr("&Light"), tr("Dark on light")});
        add(ThemeId::Dark, {"theme.dark", tr("&Dark"), tr("Light on dark")});
        add(ThemeId::Organisers, {"theme.organisers", tr("&Organisers' Colours"),
                                  tr("The board as the competition's screen shows it")});
    }

    void addToolBar() {
        auto* bar = new QToolBar(tr("Main toolbar"));
        bar->setObjectName("mainToolBar");
        bar->setIconSize({18, 18});
        bar->setMovable(false);
        const auto addWithText = [bar](QAction* action) {
            bar->addAction(action);
            static_cast<QToolButton*>(bar->widgetForAction(action))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        };
        using enum SharedAction;
        for (const SharedAction id : {NewMap, Open, Save, Undo, Redo})
            bar->addAction(m_shell.actions().shared(id));
        bar->addSeparator();
        addWithText(m_shell.actions().shared(Solve));
        bar->addAction(m_shell.actions().shared(Cancel));
        bar->addSeparator();
        for (QAction* action : m_workspaces->actions())
            addWithText(action);

        // Beside the menus it costs the board no height.
        QMenuBar* menus = m_shell.window().menuBar();
        if (menus->isNativeMenuBar()) {
            m_shell.window().addToolBar(bar);
            return;
        }
        auto* corner = new QWidget;
        auto* row = new QHBoxLayout(corner);
        row->setContentsMargins(0, 4, 6, 4);
        row->addWidget(bar);
        menus->setCornerWidget(corner);
    }

    Shell& m_shell;
    QActionGroup* m_workspaces;
};

} // namespace

void applySavedLook() {
    // Until the user has chosen, a dark desktop gets the dark theme.
    static const bool darkDesktop = QApplication::palette().window().color().lightness() < 128;
    if (!qobject_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(windowFont());
    }
    const int saved = QSettings().value(themeKey, darkDesktop ? 1 : 0).toInt();
    Theme::setCurrent(saved >= 0 && saved <= static_cast<int>(ThemeId::Organisers)
                          ? static_cast<ThemeId>(saved)
                          : ThemeId::Light);
}

void installAppearance(Shell& shell) {
    new Appearance(shell);
    installLanguageMenu(shell);
}

} // namespace sokoscope
