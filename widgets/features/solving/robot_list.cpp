#include "features/solving/robot_list.h"

#include "features/solving/shared_options.h"
#include "text/messages.h"

#include <QSettings>

namespace sokoscope {

namespace {

constexpr auto ownRobotsKey = "robots/own";
constexpr auto chosenRobotKey = "robots/chosen";

} // namespace

RobotList::RobotList(const Documents& documents, QObject* parent) : QObject(parent), m_documents(documents) {
    for (const RobotKind kind : {RobotKind::Turning, RobotKind::Mecanum, RobotKind::MecanumGrid})
        m_robots.append({nameOf(kind), {.kind = kind}});
    const QSettings settings;
    for (const QString& text : settings.value(ownRobotsKey).toStringList())
        if (const Expected<NamedRobot> robot = readRobot(text.toUtf8()))
            add(*robot);
    m_lastChosen = settings.value(chosenRobotKey).toInt();
    // Earlier releases remembered the times alone.
    if (!chosenIndex())
        m_lastChosen = add(chosen());
}

std::optional<int> RobotList::indexOf(const RobotProfile& profile) const {
    if (m_lastChosen >= 0 && m_lastChosen < m_robots.size() && m_robots[m_lastChosen].profile == profile)
        return m_lastChosen;
    const auto found = std::ranges::find(m_robots, profile, &NamedRobot::profile);
    return found == m_robots.end() ? std::nullopt : std::optional(static_cast<int>(found - m_robots.begin()));
}

std::optional<int> RobotList::chosenIndex() const {
    return indexOf(optionsInFront(m_documents).ranking.robot);
}

NamedRobot RobotList::chosen() const {
    const std::optional<int> index = chosenIndex();
    return index ? m_robots[*index] : NamedRobot{{}, optionsInFront(m_documents).ranking.robot};
}

void RobotList::choose(int index) {
    m_lastChosen = index;
    QStringList own;
    for (const NamedRobot& robot : m_robots.mid(builtInCount))
        own << QString::fromUtf8(robotFileBytes(robot)).simplified();
    QSettings settings;
    settings.setValue(ownRobotsKey, own);
    settings.setValue(chosenRobotKey, index);
    changeOptionsEverywhere(m_documents, [profile = m_robots[index].profile](SolveOptions& options) {
        options.ranking.robot = profile;
    });
    emit changed();
}

void RobotList::adopt(NamedRobot robot) {
    const int listed = robot.name.isEmpty() ? indexOf(robot.profile).value_or(-1)
                                            : static_cast<int>(m_robots.indexOf(robot));
    choose(listed >= 0 ? listed : add(std::move(robot)));
}

void RobotList::edit(NamedRobot robot) {
    const NamedRobot before = chosen();
    robot.name = robot.name.simplified();
    if (robot.name.isEmpty())
        robot.name = before.name;
    if (robot == before)
        return;
    if (const int index = chosenIndex().value_or(0); index >= builtInCount) {
        m_robots[index].name.clear();
        m_robots[index] = {unusedName(robot.name), robot.profile};
        choose(index);
    } else {
        choose(add({robot.name == before.name ? QString() : robot.name, robot.profile}));
    }
}

void RobotList::removeChosen() {
    if (const int index = chosenIndex().value_or(0); index >= builtInCount)
        choose(static_cast<int>(m_robots.takeAt(index).profile.kind));
}

int RobotList::add(NamedRobot robot) {
    robot.name = unusedName(robot.name.isEmpty() ? tr("My robot") : robot.name);
    m_robots << robot;
    return static_cast<int>(m_robots.size()) - 1;
}

QString RobotList::unusedName(const QString& wanted) const {
    QString name = wanted;
    for (int copy = 2; std::ranges::find(m_robots, name, &NamedRobot::name) != m_robots.end(); ++copy)
        name = tr("%1 (%2)", "a name, made distinct by a number").arg(wanted, QString::number(copy));
    return name;
}

} // namespace sokoscope
