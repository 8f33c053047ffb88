#pragma once

#include "document/map_session.h"
#include "formats/expected.h"

namespace sokoscope {

/// The named candidates that are saved with a tab's map, judged again after every edit. After them come
/// those that are only being tried, which are not saved and go with the next edit.
class KeptPlans : public QObject {
    Q_OBJECT

public:
    explicit KeptPlans(MapSession& session);

    const QList<SavedPlan>& plans() const { return m_plans; }

    bool isSaved(int index) const { return index < saved().size(); }

    /// One for each plan; none while the map has faults.
    const std::vector<PlayedPath>& playedPaths() const { return m_playedPaths; }

    /// Puts it on the timeline, at the step where it fails, if the map has no faults.
    void show(int index);
    /// Asks for them side by side with the first selected, or shows the only one.
    void showAll();

    /// Lists both as tried, unless they are listed, and asks for them side by side with the second selected.
    void tryBeside(const std::optional<PlayedPath>& base, const PlayedPath& candidate);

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

    /// Of those plans, or else of any. `selected` is one of them.
    void comparisonRequested(const QList<int>& plans, int selected);

    /// Plain text on how `keepBestFor` ended.
    void reported(const QString& message);

private:
    const QList<SavedPlan>& saved() const { return m_session.document().map().plans; }

    void judge();
    void playAgain();
    std::optional<int> indexOf(const PlayedPath& played) const;
    Expected<int> keep(const PlayedPath& played);
    QString unusedName(const QString& wanted) const;

    MapSession& m_session;
    QList<SavedPlan> m_plans;
    std::vector<PlayedPath> m_playedPaths;
    std::vector<PlayedPath> m_tried;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
