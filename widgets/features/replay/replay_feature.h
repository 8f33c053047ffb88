#pragma once

namespace sokoscope {

class Shell;

/// The Replay menu, and the buttons and the timeline below the tabs.
void installTransport(Shell& shell);

/// The table of steps, and the strip of letters below the board.
void installSteps(Shell& shell);

/// The strip that a slanted leg sweeps.
void installStripOverlay(Shell& shell);

} // namespace sokoscope
