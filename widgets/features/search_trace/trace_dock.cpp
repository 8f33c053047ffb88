#include "common/controls.h"
#include "common/empty_state.h"
#include "features/search_trace/heat_overlay.h"
#include "features/search_trace/map_trace.h"
#include "features/search_trace/trace_panel.h"
#include "shell/shell.h"

#include <QAbstractButton>

namespace sokoscope {

void installSearchTrace(Shell& shell) {
    auto* panel = new TracePanel;
    QWidget* heat = actionButton(shell.overlays().add(heatOverlay(), 30), TracePanel::tr("Heat map"));
    panel->setCornerWidget(heat);
    panel->emptyState().setAction(shell.actions().shared(SharedAction::Solve));
    shell.documents().followTab(panel, [&shell, panel, heat](Tab* tab, QObject*) {
        MapSession* map = shell.documents().currentMap();
        heat->setVisible(map != nullptr);
        panel->setModel(map ? &map->part<MapTrace>() : tab ? tab->searchTrace() : nullptr);
    });
    shell.docks().add({"trace",
                       TracePanel::tr("Search"),
                       DockSlot::SideBottom,
                       {Workspace::Debug, Workspace::Puzzles},
                       61,
                       "debugger.md#the-other-panels"},
                      panel);
}

} // namespace sokoscope
