#include "desktop/features.h"

#include "commands/commands.h"
#include "commands/language_menu.h"
#include "panels/debug/debugger_feature.h"
#include "panels/design/design_feature.h"
#include "panels/puzzles/install_puzzles.h"
#include "panels/testing/testing_feature.h"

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
