#pragma once

#include "common/ordering.h"

#include <QObject>

#include <map>

class QAction;
class QMenu;
class QMenuBar;

namespace sokoscope {

/// Each names a group of entries within a menu.
enum class MenuPlace : std::uint8_t {
    FileNew,
    FileOpen,
    FileSave,
    FileExport, ///< In File ▸ Export.
    FileClose,
    EditUndo,
    EditClipboard,
    EditTools,
    View,
    ViewZoom,
    ViewOverlays,
    ViewPanels,
    MapShape,
    MapLabels,
    MapDesign,
    Solve,
    SolveModes,
    Replay,
    Debug,
    Compare,
    CarSource,
    CarRun,
    Test,
    PuzzleNew,
    PuzzleModes,
    PuzzlePlay,
    PuzzleRace,
    PuzzleClipboard,
    Help,
};

/// Where an entry goes. Features that share a group give different orders, and the lowest is at the top.
struct MenuSpot {
    MenuSpot(MenuPlace place, int order = 0) : place(place), order(order) {}

    MenuPlace place;
    int order;
};

/// The menu bar, as groups of entries that features fill in any order. A menu shows once it has an entry.
class MenuLayout : public QObject {
    Q_OBJECT

public:
    explicit MenuLayout(QMenuBar& bar);

    void insert(MenuSpot spot, QAction* action);

private:
    void addGroups(QMenu* menu, std::initializer_list<MenuPlace> places);

    struct Group {
        QMenu* menu = nullptr;
        QList<QAction*> entries; ///< The last is its closing separator.
        Ordering ordering;
    };

    std::map<MenuPlace, Group> m_groups;
};

} // namespace sokoscope
