#pragma once

#include "document/map_session.h"
#include "formats/expected.h"

namespace sokoscope {

/// The named candidates that are saved with a tab's map, judged again after every edit.
class KeptPlans : public QObject {
    Q_OBJECT

public:
    explicit KeptPlans(MapSession& session);

    const QList<SavedPlan>& plans() const { return m_session.document().map().plans; }

    /// One for each plan; none while the map has faults.
    const std::vector<PlayedPath>& playedPaths() const { return m_playedPaths; }

    /// Puts it on the timeline, at the step where it fails, if the map has no faults.
    void show(int index);
    /// Asks for them side by side, or shows the only one.
    void showAll();

    /// Those that do not solve the map as it is now.
    QStringList brokenNames() const;

    /// Keeps the tab's path under a name that no other has, as one undo step. Returns its row.
    Expected<int> keepShownPath();

    /// Solves under that objective, on a worker thread, and keeps the plan.
    void keepBestFor(Objective objective);

    bool isWorking() const { return m_job.isRunning(); }

    void rename(int index, const QString& name);
    void remove(int index);

signals:
    void changed();
    void comparisonRequested();

    /// Plain text on how `keepBestFor` ended.
    void reported(const QString& message);

private:
    void judge();
    Expected<int> keep(const PlayedPath& played);
    QString unusedName(const QString& wanted) const;

    MapSession& m_session;
    std::vector<PlayedPath> m_playedPaths;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
