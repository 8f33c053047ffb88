#include "features/designer/design_feature.h"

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
    auto* panel = new LibraryPanel(shell);
    QDockWidget* dock = shell.addDock(
        {"library", LibraryPanel::tr("Library"), DockSlot::SideTop, {Workspace::Design}, 10}, panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool visible) {
        if (visible)
            panel->load();
    });
    shell.addAction(MenuPlace::FileOpen,
                    {"showLibrary", LibraryPanel::tr("Open from &Library"),
                     LibraryPanel::tr("Browse the bundled maps, teaching maps and failed plans"), "library"},
                    [&shell] { shell.raiseDock("library"); });
    shell.addAction(MenuPlace::FileOpen,
                    {"addLibraryFolder", LibraryPanel::tr("Show &Folder in Library…"),
                     LibraryPanel::tr("See thumbnails and verdicts of a folder's maps"), "folder"},
                    [&shell, panel] {
                        shell.raiseDock("library");
                        panel->chooseFolder();
                    });
}

void installGenerator(Shell& shell) {
    auto* panel = new GeneratorPanel(shell);
    shell.addDock({"generator", GeneratorPanel::tr("Generator"), DockSlot::SideTop, {Workspace::Design}, 20},
                  panel);
    shell.addAction(MenuPlace::MapDesign,
                    {"generateMaps", GeneratorPanel::tr("&Generate Maps"),
                     GeneratorPanel::tr("Make a gallery of solvable maps to pick from"), "dice",
                     QKeySequence(Qt::CTRL | Qt::Key_G)},
                    [&shell, panel] {
                        shell.raiseDock("generator");
                        panel->generate();
                    });
}

void installFairness(Shell& shell) {
    auto* panel = new FairnessPanel(shell);
    QDockWidget* dock = shell.addDock(
        {"fairness", FairnessPanel::tr("Fairness"), DockSlot::SideTop, {Workspace::Design}, 30}, panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &FairnessPanel::setWatched);
    shell.addAction(MenuPlace::MapDesign,
                    {"checkFairness", FairnessPanel::tr("Check &Fairness"),
                     FairnessPanel::tr("Solve the map under every labelling"), "scales", Qt::Key_F7,
                     Needs::PlayableMap},
                    [&shell, panel] {
                        shell.raiseDock("fairness");
                        panel->ensureSurvey();
                    });
}

void installVerdict(Shell& shell) {
    shell.addDock({"problems", ProblemsPanel::tr("Problems"), DockSlot::SideBottom, {Workspace::Design}, 10},
                  new ProblemsPanel(shell));
    shell.addDock({"inspector", CellInspector::tr("Cell"), DockSlot::SideBottom, {Workspace::Design}, 20},
                  new CellInspector(shell));
    shell.addOverlay(BoxCostOverlay::kind());
    QObject::connect(&shell, &Shell::mapTabAdded, &shell, [&shell](MapTab* tab) {
        auto* bar = new VerdictBar(tab->session());
        tab->addHeaderWidget(bar, 1);
        QObject::connect(bar, &VerdictBar::problemsRequested, &shell,
                         [&shell] { shell.raiseDock("problems"); });
        QObject::connect(bar, &VerdictBar::fairnessRequested, shell.action("checkFairness"),
                         &QAction::trigger);
    });
}

} // namespace

void installDesignAids(Shell& shell) {
    installLibrary(shell);
    installGenerator(shell);
    installFairness(shell);
    installVerdict(shell);
}

} // namespace sokoscope
