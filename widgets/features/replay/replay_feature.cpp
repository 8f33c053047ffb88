#include "features/replay/replay_feature.h"

#include "shell/shell.h"

namespace sokoscope {

void installReplay(Shell& shell) {
    installTransport(shell);
    installSteps(shell);
    installStripOverlay(shell);
}

} // namespace sokoscope
