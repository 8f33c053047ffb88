#pragma once

#include <QList>

class QAction;

namespace sokoscope {

class RobotList;
class Shell;

/// Adds Solve ▸ Robot, and takes the robot files that are opened, dropped or pasted. Returns the menu's
/// actions that open, save and remove a robot.
QList<QAction*> installRobotMenu(Shell& shell, RobotList& robots);

} // namespace sokoscope
