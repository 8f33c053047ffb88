#pragma once

#include "common/option_form.h"
#include "features/solving/robot_list.h"

class QLineEdit;

namespace sokoscope {

/// The rows of the options that choose the robot, and those that edit it.
class RobotRows : public QObject {
    Q_OBJECT

public:
    RobotRows(OptionForm& form, RobotList& robots);

    /// `actions` go in the menu beside it.
    void addChooser(const QList<QAction*>& actions);
    void addEditor();

    /// Once both are added.
    void refresh();

private:
    OptionForm& m_form;
    RobotList& m_robots;
    NamedRobot m_robot;
    QComboBox* m_chooser = nullptr;
    QLineEdit* m_name = nullptr;
    QSpinBox* m_legTime = nullptr;
    QSpinBox* m_lastTime = nullptr;
};

} // namespace sokoscope
