#pragma once

namespace sokoscope {

class Shell;

// The two docks of the Test workspace.

void installBatch(Shell& shell);
void installDuel(Shell& shell);

} // namespace sokoscope
