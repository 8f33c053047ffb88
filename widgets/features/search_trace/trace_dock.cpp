#include "common/empty_state.h"
#include "features/debugger_feature.h"
#include "features/search_trace/map_trace.h"
#include "features/search_trace/trace_panel.h"
#include "shell/map_panel.h"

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
