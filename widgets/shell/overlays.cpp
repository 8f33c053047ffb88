#include "shell/overlays.h"

#include "shell/actions.h"
#include "shell/documents.h"

#include <QSettings>

namespace sokoscope {

Overlays::Overlays(Documents& documents, Actions& actions) : m_actions(actions) {
    connect(&documents, &Documents::preparingMapTab, this, &Overlays::addAllTo);
}

QAction* Overlays::add(const OverlayKind& kind, int order) {
    const QString key = QStringLiteral("overlays/") + kind.id;
    QAction* toggle =
        m_actions.add({MenuPlace::ViewOverlays, order}, {"overlay." + kind.id, kind.name, kind.toolTip}, {});
    toggle->setCheckable(true);
    toggle->setChecked(QSettings().value(key, kind.shownAtFirst).toBool());
    connect(toggle, &QAction::toggled, this, [key](bool shown) { QSettings().setValue(key, shown); });
    m_entries.insert(m_entries.begin() + m_ordering.insert(order), {kind, toggle});
    return toggle;
}

void Overlays::addAllTo(MapTab* tab) const {
    MapCanvas* canvas = &tab->canvas();
    for (const Entry& entry : m_entries) {
        canvas->addOverlay(entry.kind, entry.toggle->isChecked());
        connect(entry.toggle, &QAction::toggled, canvas,
                [canvas, id = entry.kind.id](bool shown) { canvas->setOverlayShown(id, shown); });
    }
}

} // namespace sokoscope
