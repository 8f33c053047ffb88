#pragma once

namespace sokoscope {

class RobotList;
class Shell;

/// Adds Contest Rules, which holds for every map. It shows the state of the map in front.
void installContestSwitch(Shell& shell, RobotList& robots);

} // namespace sokoscope
