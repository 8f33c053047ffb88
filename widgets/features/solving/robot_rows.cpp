#include "features/solving/robot_rows.h"

#include "common/icons.h"
#include "shell/manual_topic.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace sokoscope {

RobotRows::RobotRows(OptionForm& form, RobotList& robots) : QObject(&form), m_form(form), m_robots(robots) {
    connect(&robots, &RobotList::changed, this, &RobotRows::refresh);
}

void RobotRows::addChooser(const QList<QAction*>& actions) {
    m_chooser = new QComboBox;
    setManualTopic(*m_chooser, "robot.md#choose-the-robot");
    m_chooser->setPlaceholderText(tr("Not on the list"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_chooser, &QComboBox::activated, &m_robots, &RobotList::choose);

    auto* more = new QToolButton;
    more->setObjectName("robotActions");
    more->setText(tr("More"));
    more->setToolTip(tr("Edit, open, save or remove a robot"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()
        ->addAction(icon("edit"), tr("&Edit Robot"), this,
                    [this] {
                        m_form.ensureWidgetVisible(m_lastTime);
                        m_form.ensureWidgetVisible(m_name, 0, 0);
                        m_name->setFocus();
                    })
        ->setObjectName("editRobot");
    more->menu()->addActions(actions);
    m_form.addRow("robot", tr("Robot"), tr("The robot that drives on every map. All seconds are its own"),
                  m_chooser, more);
}

void RobotRows::addEditor() {
    const OptionForm::Apply apply = [this] { m_robots.edit(m_robot); };
    m_form.addHeading(tr("The robot"));
    m_name = new QLineEdit;
    setManualTopic(*m_name, "robot.md#choose-the-robot");
    m_name->setMaxLength(maxRobotNameLength);
    m_form.addRow("robotName", tr("Name"), tr("If you change a built-in robot, you get a copy of your own"),
                  m_name);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_robots.edit({m_name->text(), m_robot.profile});
        refresh();
    });
    RobotProfile& robot = m_robot.profile;
    m_form.addChoice(
        "robotKind", tr("Moves"),
        tr("A mecanum car stops at each corner without rotating, and rotates only to face a label"),
        {tr("Rotates at corners"), tr("Slides at any angle"), tr("Slides along the grid")}, robot.kind,
        apply);
    const auto addTime = [&](const char* name, const QString& text, const QString& tip, int& field) {
        QSpinBox* box = m_form.addNumber(name, text, tip, 0, RobotProfile::maxMs, tr(" ms"), field, apply);
        box->setSingleStep(50);
        setManualTopic(*box, "contest.md#the-robots");
        return box;
    };
    addTime("cellMs", tr("One cell"), tr("How long the robot takes to drive one cell"), robot.cellMs);
    m_legTime = addTime("legMs", tr("Start and stop"),
                        tr("What each straight leg takes beyond its length. 0 for a car that does not stop"),
                        robot.legMs);
    addTime("quarterTurnMs", tr("Quarter turn"),
            tr("How long it takes to turn 90°. A reversal takes twice that"), robot.quarterTurnMs);
    addTime("scanMs", tr("Scan"), tr("How long it takes to read a label"), robot.scanMs);
    m_lastTime = addTime("blastMs", tr("Blast"), tr("How long a blast holds it up"), robot.blastMs);
}

void RobotRows::refresh() {
    m_robot = m_robots.chosen();
    m_chooser->clear();
    for (const NamedRobot& robot : m_robots.robots())
        m_chooser->addItem(robot.name);
    m_chooser->setCurrentIndex(m_robots.chosenIndex().value_or(-1));
    m_name->setText(m_robot.name);
    m_legTime->setEnabled(m_robot.profile.isMecanum());
    m_form.showFields();
}

} // namespace sokoscope
