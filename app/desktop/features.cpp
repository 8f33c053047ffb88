#include "desktop/features.h"

#include "commands/commands.h"

namespace sokoscope {

void installFeatures(Shell& shell) {
    installSolving(shell);

    // Their order is that of their menu entries and overlays.
}

} // namespace sokoscope
