#pragma once

#include <QList>

class QAction;

namespace sokoscope {

class RobotList;
class Shell;

/// `robotActions` go in the menu beside the robot's name.
void installOptionsPanel(Shell& shell, RobotList& robots, const QList<QAction*>& robotActions);

} // namespace sokoscope
