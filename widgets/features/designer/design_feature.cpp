#include "features/designer/box_cost_overlay.h"
#include "features/designer/cell_inspector.h"
#include "features/designer/fairness_panel.h"
#include "features/designer/generator_panel.h"
#include "features/designer/library_panel.h"
#include "features/designer/problems_panel.h"
#include "features/designer/verdict_bar.h"
#include "shell/shell.h"

#include <QAction>
#include <QDockWidget>

namespace sokoscope {

namespace {

void installLibrary(Shell& shell) {
    auto* panel = new LibraryPanel(shell.documents(), shell.docks(), shell.dialogs(), shell.messages());
    QDockWidget* dock = shell.docks().add({"library",
                                           LibraryPanel::tr("Library"),
                                           DockSlot::SideTop,
                                           {Workspace::Design},
                                           10,
                                           "designing.md#the-library"},
                                          panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool visible) {
        if (visible)
            panel->load();
    });
    shell.actions().add({MenuPlace::FileOpen, 10},
                        {SharedAction::ShowLibrary, LibraryPanel::tr("Open from &Library"),
                         LibraryPanel::tr("Browse the bundled maps, teaching maps and failed plans"),
                         "library"},
                        [&shell, panel] { shell.docks().raise(panel); });
    shell.actions().add({MenuPlace::FileOpen, 10},
                        {"addLibraryFolder", LibraryPanel::tr("Show &Folder in Library…"),
                         LibraryPanel::tr("See thumbnails and verdicts of a folder's maps"), "folder"},
                        [&shell, panel] {
                            shell.docks().raise(panel);
                            panel->chooseFolder();
                        });
}

void installGenerator(Shell& shell) {
    auto* panel = new GeneratorPanel(shell.documents(), shell.messages());
    shell.docks().add({"generator",
                       GeneratorPanel::tr("Generator"),
                       DockSlot::SideTop,
                       {Workspace::Design},
                       20,
                       "designing.md#the-generator"},
                      panel);
    shell.actions().add(MenuPlace::MapDesign,
                        {SharedAction::GenerateMaps, GeneratorPanel::tr("&Generate Maps"),
                         GeneratorPanel::tr("Make a gallery of solvable maps to pick from"), "dice",
                         QKeySequence(Qt::CTRL | Qt::Key_G)},
                        [&shell, panel] {
                            shell.docks().raise(panel);
                            panel->generate();
                        });
}

/// Returns the action that checks it.
QAction* installFairness(Shell& shell) {
    auto* panel = new FairnessPanel(shell.documents());
    QDockWidget* dock = shell.docks().add({"fairness",
                                           FairnessPanel::tr("Fairness"),
                                           DockSlot::SideTop,
                                           {Workspace::Design},
                                           30,
                                           "designing.md#fairness"},
                                          panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &FairnessPanel::setWatched);
    return shell.actions().add(MenuPlace::MapDesign,
                               {"checkFairness", FairnessPanel::tr("Check &Fairness"),
                                FairnessPanel::tr("Solve the map under every labelling"), "scales",
                                Qt::Key_F7, Needs::PlayableMap},
                               [&shell, panel] {
                                   shell.docks().raise(panel);
                                   panel->ensureSurvey();
                               });
}

void installVerdict(Shell& shell, QAction* checkFairness) {
    auto* problems = new ProblemsPanel(shell.documents());
    shell.docks().add({"problems",
                       ProblemsPanel::tr("Problems"),
                       DockSlot::SideBottom,
                       {Workspace::Design},
                       11,
                       "designing.md#problems"},
                      problems);
    shell.docks().add({"inspector",
                       CellInspector::tr("Cell"),
                       DockSlot::SideBottom,
                       {Workspace::Design},
                       21,
                       "designing.md#cells"},
                      new CellInspector(shell.documents()));
    shell.overlays().add(BoxCostOverlay::kind(), 20);
    QObject::connect(&shell.documents(), &Documents::preparingMapTab, &shell,
                     [&shell, problems, checkFairness](MapTab* tab) {
                         auto* bar = new VerdictBar(tab->session());
                         tab->addHeaderWidget(bar, 20, 1);
                         QObject::connect(bar, &VerdictBar::problemsRequested, &shell,
                                          [&shell, problems] { shell.docks().raise(problems); });
                         QObject::connect(bar, &VerdictBar::fairnessRequested, checkFairness,
                                          &QAction::trigger);
                     });
}

} // namespace

void installDesigner(Shell& shell) {
    installLibrary(shell);
    installGenerator(shell);
    installVerdict(shell, installFairness(shell));
}

} // namespace sokoscope
