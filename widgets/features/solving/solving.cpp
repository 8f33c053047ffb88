#include "features/solving/contest_overlay.h"
#include "features/solving/contest_switch.h"
#include "features/solving/options_panel.h"
#include "features/solving/robot_list.h"
#include "features/solving/robot_menu.h"
#include "features/solving/solve_report.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QProgressBar>
#include <QToolBar>

namespace sokoscope {

namespace {

class Solving : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Solving)

public:
    explicit Solving(Shell& shell) : QObject(&shell), m_shell(shell), m_modes(new QActionGroup(this)) {
        addJobActions();
        addModeActions();
    }

private:
    void addJobActions() {
        m_shell.actions().add(
            MenuPlace::Solve,
            {SharedAction::Solve, tr("&Solve"), tr("Find the best plan"), "solve", Qt::Key_F5, Needs::Tab},
            [this] {
                m_shell.documents().currentTab()->setFocus();
                m_shell.documents().currentTab()->solve();
            });
        QAction* cancel =
            m_shell.actions().add(MenuPlace::Solve,
                                  {SharedAction::Cancel, tr("&Cancel"),
                                   tr("Stop solving, and keep the best plan so far"), "stop", Qt::Key_Escape},
                                  [this] { m_shell.documents().currentTab()->solveJob().stop(); });
        m_shell.actions().add(MenuPlace::Solve,
                              {"copyPath", tr("Copy &Path"), tr("Copy the whole path, recognition included"),
                               "route", Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Tab},
                              [this] { copyPath(); });

        auto* busy = new QProgressBar;
        busy->setObjectName("solveProgress");
        busy->setAccessibleName(tr("Solving"));
        busy->setRange(0, 0);
        busy->setFixedSize(120, 8);
        m_shell.addStatusWidget(busy, 10);
        m_shell.documents().followTab(this, [cancel, busy](Tab* tab, QObject* scope) {
            const auto showRunning = [cancel, busy](bool running) {
                cancel->setEnabled(running);
                busy->setVisible(running);
            };
            showRunning(tab && tab->solveJob().isRunning());
            if (tab)
                connect(&tab->solveJob(), &JobRunner::runningChanged, scope, showRunning);
        });
    }

    void copyPath() {
        const QString path = m_shell.documents().currentTab()->pathText();
        if (!path.isEmpty())
            QGuiApplication::clipboard()->setText(path);
        m_shell.messages().showStatus(path.isEmpty() ? tr("There is no path to copy yet. F5 solves.")
                                                     : tr("The path is on the clipboard."));
    }

    void addModeActions() {
        const auto add = [this](Mode mode, const ActionSpec& spec) {
            QAction* action =
                m_shell.actions().add(MenuPlace::SolveModes, spec, [this, mode] { enter(mode); });
            action->setCheckable(true);
            m_modes->addAction(action);
        };
        add(Mode::Edit, {"mode.edit", tr("&Edit"), tr("Draw the map. The arrow keys move the cell cursor"),
                         "edit", Qt::Key_F2, Needs::Map});
        add(Mode::Replay, {"mode.replay", tr("&Replay"), tr("Watch the plan. The arrow keys step through it"),
                           "replay", Qt::Key_F3, Needs::PlayableMap});
        add(Mode::Manual,
            {"mode.drive", tr("&Drive"), tr("Take the wheel from this step. The arrow keys move the car"),
             "steering", Qt::Key_F4, Needs::PlayableMap});

        connect(&m_shell.documents(), &Documents::preparingMapTab, this, [this](MapTab* tab) {
            auto* bar = new QToolBar(tr("Mode"));
            bar->setObjectName("modeSwitch");
            bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            bar->setIconSize({16, 16});
            bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
            bar->addActions(m_modes->actions());
            tab->addHeaderWidget(bar, 10);
        });
        m_shell.documents().followMap(this, [this](MapSession* session, QObject* scope) {
            if (!session)
                return;
            connect(&session->view(), &ViewState::modeChanged, scope, [this] { showMode(); });
            showMode();
        });
    }

    void enter(Mode mode) {
        MapTab& tab = *m_shell.documents().currentMapTab();
        // With nothing to replay, asking for the replay means asking for a plan.
        if (mode == Mode::Replay && !tab.session().view().playedPath())
            tab.solve();
        else
            tab.session().view().setMode(mode);
        showMode();
        tab.setFocus();
    }

    void showMode() {
        m_modes->actions()
            .at(static_cast<int>(m_shell.documents().currentMap()->view().mode()))
            ->setChecked(true);
    }

    Shell& m_shell;
    QActionGroup* m_modes;
};

} // namespace

void installSolving(Shell& shell) {
    new Solving(shell);
    auto* robots = new RobotList(shell.documents(), &shell);
    installContestSwitch(shell, *robots);
    installOptionsPanel(shell, *robots, installRobotMenu(shell, *robots));
    shell.overlays().add(contestOverlay(), 95);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell,
                     [](MapTab* tab) { reportSolves(*tab); });
}

} // namespace sokoscope
