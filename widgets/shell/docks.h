#pragma once

#include "shell/shell.h"

#include <map>

namespace sokoscope {

/// Arranges the docks for one workspace at a time, and remembers how the user left each.
class DockLayout : public QObject {
    Q_OBJECT

public:
    explicit DockLayout(QMainWindow& window, QObject* parent = nullptr);

    QDockWidget* add(const DockSpec& spec, QWidget* panel);
    void raise(const QString& id);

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
    std::vector<Entry> m_entries;
    std::map<Workspace, QByteArray> m_states;
    Workspace m_workspace = Workspace::Design;
    Workspace m_mapWorkspace = Workspace::Design;
    bool m_locked = true;
    bool m_started = false;
};

} // namespace sokoscope
