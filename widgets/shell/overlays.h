#pragma once

#include "canvas/overlay.h"
#include "common/ordering.h"

#include <QObject>

#include <vector>

class QAction;

namespace sokoscope {

class Actions;
class Documents;
class MapTab;

/// Puts each kind of overlay on the canvas of every map, with a switch in View ▸ Overlays.
class Overlays : public QObject {
    Q_OBJECT

public:
    Overlays(Documents& documents, Actions& actions);

    /// Call it before any tab is opened. A higher `order` is drawn on top, and listed later. Returns the
    /// switch.
    QAction* add(const OverlayKind& kind, int order);

private:
    struct Entry {
        OverlayKind kind;
        QAction* toggle = nullptr;
    };

    void addAllTo(MapTab* tab) const;

    Actions& m_actions;
    std::vector<Entry> m_entries;
    Ordering m_ordering;
};

} // namespace sokoscope
