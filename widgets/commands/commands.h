#pragma once

namespace sokoscope {

class Shell;

// The window's own menus, bars and panels, each installed like any other feature.

/// Solve, Cancel, Copy Path, and the switch between Edit, Replay and Drive.
void installSolving(Shell& shell);

} // namespace sokoscope
