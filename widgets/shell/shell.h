#pragma once

#include "canvas/overlay.h"
#include "formats/expected.h"
#include "shell/map_tab.h"

#include <QKeySequence>

class QDockWidget;
class QMainWindow;
class QMenu;
class QTabWidget;

namespace sokoscope {

class DockLayout;
class EmptyState;
class MenuLayout;

/// A set of docks for one kind of work. Puzzles is on whenever a puzzle's tab is.
enum class Workspace : std::uint8_t { Design, Debug, Compare, Test, Puzzles };

/// Docks of one workspace in one slot are tabbed. The side column is about 380 pixels wide, and each half of
/// it about 300 high, at 1366×768. Keep it to four short titles a slot.
enum class DockSlot : std::uint8_t { SideTop, SideBottom, Bottom };

struct DockSpec {
    QString id; ///< Its object name is "dock.ID".
    QString title;
    DockSlot slot = DockSlot::SideTop;
    QList<Workspace> workspaces;
    int order = 50; ///< The lowest is the first tab, and in front at first.
};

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
    Test,
    Puzzle,
    Help,
};

/// When an action is enabled. With `Nothing`, that is left to whoever made it.
enum class Needs : std::uint8_t { Nothing, Tab, Map, PlayableMap, Path, Puzzle };

struct ActionSpec {
    QString id; ///< Its object name.
    QString text;
    QString toolTip; ///< The shortcut is added to it.
    QString icon;
    QKeySequence shortcut;
    Needs needs = Needs::Nothing;
};

/// Opens files of another kind than maps, known by their content.
struct FileOpener {
    std::function<bool(const QByteArray&)> accepts;
    std::function<Expected<Tab*>(const QByteArray&)> open;
};

/// What a feature plugs into. Each has one `void installX(Shell&)`, listed in app/desktop/features.cpp.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(QMainWindow& window);
    ~Shell() override;

    QMainWindow& window() { return m_window; }

    /// Below the tabs, at their full width.
    void addFooter(QWidget* widget);

    // Docks.

    QDockWidget* addDock(const DockSpec& spec, QWidget* panel);

    /// Brings it to the front, in another workspace if it is not in this one.
    void raiseDock(const QString& id);

    Workspace workspace() const;
    void setWorkspace(Workspace workspace);

    DockLayout& docks() { return *m_docks; }

    // Actions.

    QAction* addAction(MenuPlace place, const ActionSpec& spec, std::function<void()> run);
    QAction* addAction(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
    QMenu* addMenu(MenuPlace place, const QString& title);

    /// An action made elsewhere, such as a dock's switch.
    void insertAction(MenuPlace place, QAction* action);

    /// Null if there is none yet. The shell's own include "solve", "cancel", "open" and "copyPath".
    QAction* action(const QString& id) const;

    // Overlays, for every map's tab.

    void addOverlay(const OverlayKind& kind);

    // Tabs.

    /// Null if there is none, or it is of another kind.
    Tab* currentTab() const;
    MapTab* currentMapTab() const;
    MapSession* currentMap() const;

    QList<Tab*> tabs() const;
    void setCurrentTab(Tab* tab);

    /// Calls `bind` now and whenever another tab comes to the front, until `owner` dies. The session is null
    /// if that is no map. Make connections with `scope` as their context: it dies before the next call, and
    /// the session outlives that call.
    void followMap(QObject* owner, std::function<void(MapSession*, QObject* scope)> bind);
    void followTab(QObject* owner, std::function<void(Tab*, QObject* scope)> bind);

    /// Takes it over and brings it to the front.
    void addTab(Tab* tab);

    /// Closes it without a question.
    void removeTab(Tab* tab);

    /// A new tab that belongs to no file. Its plans come with the map.
    MapTab* openMap(const MapFile& map, const QString& name);

    /// Opens a file of any kind, or brings its tab to the front. Null, with a banner, if it cannot.
    Tab* openFile(const QString& path);

    /// The same for text that is in no file.
    Expected<Tab*> openBytes(const QByteArray& bytes, const QString& name);

    /// The tab that `openBytes` would add. The caller owns it.
    Expected<Tab*> makeTab(const QByteArray& bytes, const QString& fileName = {});

    void addFileOpener(FileOpener opener) { m_openers.push_back(std::move(opener)); }

    // Messages.

    /// Plain text, for a few seconds.
    void showStatus(const QString& text);

    /// The window's own, above all tabs. What concerns one tab goes to `Tab::banners`.
    BannerStack& banners() { return *m_banners; }

    // File dialogs, which start in the folder last used. Empty if cancelled.

    QString askOpenPath(const QString& caption, const QString& filter = {});
    QString askFolder(const QString& caption);
    QString askSavePath(const QString& caption, const QString& suggestedName, const QString& filter);

    /// The same, but it refuses a file that is open in a tab.
    QString askExportPath(const QString& caption, const QString& suggestedName, const QString& filter);

signals:
    void currentTabChanged(sokoscope::Tab* tab);
    void tabAdded(sokoscope::Tab* tab);

    /// Before it is shown: the time to give it header and footer widgets, key handlers and parts.
    void mapTabAdded(sokoscope::MapTab* tab);

    void tabCloseRequested(sokoscope::Tab* tab);
    void tabRemoved(sokoscope::Tab* tab);

    /// It was opened or saved.
    void fileUsed(const QString& path);

    void workspaceChanged(sokoscope::Workspace workspace);

private:
    void updateActions();
    void updateTitles();
    Tab* tabOfFile(const QString& path) const;
    void showCurrentTab();

    QMainWindow& m_window;
    BannerStack* m_banners;
    QTabWidget* m_tabs;
    EmptyState* m_noTabs;
    QPointer<Tab> m_current;
    DockLayout* m_docks;
    MenuLayout* m_menus;
    std::vector<std::pair<QAction*, Needs>> m_actions;
    std::vector<FileOpener> m_openers;
};

/// "txt" for "Maps (*.txt)".
QString suffixOfFilter(const QString& filter);

} // namespace sokoscope
