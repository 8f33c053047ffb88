#include "features/solving/robot_menu.h"

#include "features/solving/robot_list.h"
#include "formats/text_file.h"
#include "shell/shell.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QMenu>

namespace sokoscope {

namespace {

constexpr auto robotBannerId = "robot";

class RobotMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RobotMenu)

public:
    RobotMenu(Shell& shell, RobotList& robots)
        : QObject(&shell), m_shell(shell), m_robots(robots),
          m_menu(shell.actions().shared(SharedMenu::Robot)), m_names(new QActionGroup(this)) {
        m_menu->setObjectName("robotMenu");
        m_menu->setTitle(tr("Ro&bot"));
        m_menu->setToolTipsVisible(true);
        m_separator = m_menu->addSeparator();
        Actions& actions = shell.actions();
        actions.insert({MenuPlace::Solve, 20}, m_menu->menuAction());
        fileActions = {
            actions.add(m_menu, {"openRobot", tr("&Open Robot…"), tr("Take a robot from a file"), "open"},
                        [this] { askAndOpen(); }),
            actions.add(m_menu,
                        {"saveRobot", tr("&Save Robot As…"),
                         tr("Save this robot as a file, for your team or for the command line"), "save"},
                        [this] { askAndSave(); }),
            actions.add(
                m_menu,
                {"removeRobot", tr("&Remove Robot"), tr("Take this robot of your own off the list"), "trash"},
                [this] { remove(); })};
        connect(&robots, &RobotList::changed, this, [this] { showRobots(); });
        shell.documents().followMap(this, [this](MapSession*, QObject*) { showRobots(); });
        shell.documents().setSettingsOpener([this](const QByteArray& bytes, const QString& path) {
            const bool isRobot = isRobotFile(bytes);
            if (isRobot)
                take(path.isEmpty() ? readRobot(bytes) : readRobotFile(path));
            return isRobot;
        });
    }

    QList<QAction*> fileActions;

private:
    static QString fileFilter() { return tr("Robots (*.json)"); }

    static QString figuresText(const RobotProfile& robot) {
        return (robot.isMecanum() ? tr("%1 s a cell, %2 s a leg") : tr("%1 s a cell, %2 s a turn"))
            .arg(robot.cellMs / 1000.0)
            .arg((robot.isMecanum() ? robot.legMs : robot.quarterTurnMs) / 1000.0);
    }

    void showRobots() {
        const QList<NamedRobot>& robots = m_robots.robots();
        while (m_names->actions().size() > robots.size())
            delete m_names->actions().constLast();
        for (auto index = static_cast<int>(m_names->actions().size()); index < robots.size(); ++index) {
            QAction* action = m_names->addAction(QString());
            action->setCheckable(true);
            connect(action, &QAction::triggered, this, [this, index] { m_robots.choose(index); });
            m_menu->insertAction(m_separator, action);
        }
        const std::optional<int> chosen = m_robots.chosenIndex();
        for (int index = 0; QAction * action : m_names->actions()) {
            action->setText(QString(robots[index].name).replace('&', "&&"));
            action->setToolTip(figuresText(robots[index].profile));
            action->setChecked(index++ == chosen);
        }
        fileActions.last()->setEnabled(m_robots.isOwnChosen());
    }

    void take(const Expected<NamedRobot>& robot) {
        if (!robot) {
            tell(Tone::Danger, tr("The robot cannot be opened. %1").arg(robot.error()));
            return;
        }
        const NamedRobot before = m_robots.chosen();
        m_robots.adopt(*robot);
        tellWithUndo(tr("The robot is now “%1”, for every map.").arg(m_robots.chosen().name), before);
    }

    void askAndOpen() {
        if (const QString path = m_shell.dialogs().askOpenPath(tr("Open Robot"), fileFilter());
            !path.isEmpty())
            take(readRobotFile(path));
    }

    void askAndSave() {
        const NamedRobot robot = m_robots.chosen();
        const QString path =
            m_shell.dialogs().askExportPath(tr("Save Robot"), asFileName(robot.name) + ".json", fileFilter());
        if (path.isEmpty())
            return;
        if (const std::optional<Failure> failure = saveFile(path, robotFileBytes(robot)))
            tell(Tone::Danger, failure->message);
        else
            m_shell.messages().showStatus(tr("The robot was saved as %1.").arg(QFileInfo(path).fileName()));
    }

    void remove() {
        const NamedRobot before = m_robots.chosen();
        m_robots.removeChosen();
        tellWithUndo(tr("“%1” was removed.").arg(before.name), before);
    }

    void tell(Tone tone, const QString& text) {
        m_shell.messages().banners().post({robotBannerId, tone, text});
    }

    void tellWithUndo(const QString& text, const NamedRobot& before) {
        Banner banner{robotBannerId, Tone::Info, text};
        if (before != m_robots.chosen())
            banner.buttons.push_back({tr("Undo"), [this, before] { m_robots.adopt(before); }});
        m_shell.messages().banners().post(banner);
    }

    Shell& m_shell;
    RobotList& m_robots;
    QMenu* m_menu;
    QActionGroup* m_names;
    QAction* m_separator = nullptr;
};

} // namespace

QList<QAction*> installRobotMenu(Shell& shell, RobotList& robots) {
    return (new RobotMenu(shell, robots))->fileActions;
}

} // namespace sokoscope
