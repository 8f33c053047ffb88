#pragma once

#include <QList>
#include <QObject>

#include <map>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace sokoscope {

class Actions;

/// A set of docks for one kind of work. Puzzles is on whenever a puzzle's tab is.
enum class Workspace : std::uint8_t { Design, Debug, Compare, Test, Car, Puzzles };

/// Docks of one workspace in one slot are tabbed. The side column is about 380 pixels wide, and each half of
/// it about 300 high, at 1366×768. Keep it to five short titles a slot.
enum class DockSlot : std::uint8_t { SideTop, SideBottom };

struct DockSpec {
    QString id; ///< Names it in the saved layouts, so it never changes.
    QString title;
    DockSlot slot = DockSlot::SideTop;
    QList<Workspace> workspaces;
    int order = 50;      ///< The lowest is the first tab, and in front at first. The id settles a tie.
    QString manualTopic; ///< What F1 opens; see `setManualTopic`.
};

/// Arranges the docks for one workspace at a time, and remembers how the user left each.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    /// It owns the panel, and gives it a switch in View ▸ Panels.
    QDockWidget* add(const DockSpec& spec, QWidget* panel);
    /// Brings a panel that was added to the front, in another workspace if it is not in this one.
    void raise(const QWidget* panel);

    Workspace workspace() const { return m_workspace; }

    void setWorkspace(Workspace workspace);

    /// The last one that was not Puzzles.
    Workspace mapWorkspace() const { return m_mapWorkspace; }

    /// Locked docks that are tabbed show no title bar, and so cannot be dragged.
    void setLocked(bool locked);

    /// Puts this workspace back as it was at first.
    void reset();

    /// Call it once all docks are added and the window has its size.
    void restore();
    void save();

    /// Deletes the docks with their panels.
    void clear();

signals:
    void workspaceChanged(sokoscope::Workspace workspace);

private:
    struct Entry {
        DockSpec spec;
        QDockWidget* dock = nullptr;
    };

    void arrange();
    void arrangeByDefault();
    void updateTitleBars();
    QByteArray checksumOf(const QByteArray& state) const;

    QMainWindow& m_window;
    Actions& m_actions;
    std::vector<Entry> m_entries;
    std::map<Workspace, QByteArray> m_states;
    Workspace m_workspace = Workspace::Design;
    Workspace m_mapWorkspace = Workspace::Design;
    bool m_locked = true;
    bool m_started = false;
};

} // namespace sokoscope
