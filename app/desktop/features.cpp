#include "desktop/features.h"

#include "features/appearance/language_menu.h"
#include "features/commands.h"
#include "features/debugger_feature.h"
#include "features/designer/design_feature.h"
#include "features/puzzles/install_puzzles.h"
#include "features/testing_feature.h"

namespace sokoscope {

void installFeatures(Shell& shell) {
    installFiles(shell);
    installEditing(shell);
    installToolPalette(shell);
    installMapMenu(shell);
    installSolving(shell);
    installTransport(shell);
    installBoardView(shell);
    installTextPanel(shell);
    installOptionsPanel(shell);
    installAppearance(shell);
    installLanguageMenu(shell);
    installHelp(shell);

    // Their order is that of their menu entries and overlays.
    installDesignAids(shell);
    installDebugger(shell);
    installPuzzles(shell);
    installBatch(shell);
    installDuel(shell);
}

} // namespace sokoscope
