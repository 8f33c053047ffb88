#include "model/debug/map_trace.h"
#include "panels/debug/debugger_feature.h"
#include "panels/debug/map_panel.h"
#include "panels/trace/trace_panel.h"
#include "shell/empty_state.h"

#include <QAbstractButton>

namespace sokoscope {

void installSearchTrace(Shell& shell) {
    auto* panel = new TracePanel;
    QAbstractButton* heat = actionButton(shell.action("overlay.heat"), TracePanel::tr("Heat map"));
    panel->setCornerWidget(heat);
    panel->emptyState().setAction(shell.action("solve"));
    shell.followTab(panel, [&shell, panel, heat](Tab* tab, QObject*) {
        MapSession* map = shell.currentMap();
        heat->setVisible(map != nullptr);
        panel->setModel(map ? &map->part<MapTrace>() : tab ? tab->findChild<TraceModel*>() : nullptr);
    });
    shell.addDock(
        {"trace", TracePanel::tr("Search"), DockSlot::SideBottom, {Workspace::Debug, Workspace::Puzzles}, 60},
        panel);
}

} // namespace sokoscope
