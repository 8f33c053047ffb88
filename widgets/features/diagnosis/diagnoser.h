#pragma once

#include "document/map_session.h"
#include "tasks/verify.h"
#include "text/diagnosis/remarks.h"

#include <functional>

namespace sokoscope {

/// Diagnoses whatever path a tab shows, on a worker thread. The verdict is there at once; the rest follows.
class Diagnoser : public QObject {
    Q_OBJECT

public:
    explicit Diagnoser(MapSession& session);

    /// Of the tab's path; empty without one.
    const Diagnosis& diagnosis() const { return m_diagnosis; }

    /// The path's, or else why the last solve found no plan.
    const QList<PathRemark>& remarks() const { return m_remarks; }

    bool isWorking() const { return m_job.isRunning() || m_repairJob.isRunning(); }

    bool canRepair() const;

    /// Shows the repaired path when it is ready. Under contest rules, a path that has lost a box also gets a
    /// best score, which is shown at once if there is no repair.
    void repair();

    /// Takes the playhead and the spotlight to what the remark speaks of.
    void reveal(const PathRemark& remark);
    void demonstrate(const Demonstration& demonstration);

signals:
    void changed();

    /// Plain text.
    void repairEnded(const QString& message);

    /// It holds until `restarted`. `show` is null if the path is shown already.
    void bestScoreFound(const QString& message, const std::function<void()>& show);

    /// The path or the rules have changed.
    void restarted();

private:
    void restart();
    void take(const Diagnosis& diagnosis);
    void showCompletion(const Board& start, const QString& name, const Completion& completion);
    void offerBestScore(const Board& start, const Completion& best, bool showsIt);
    VerifyOptions optionsFor(const PlayedPath& played);

    MapSession& m_session;
    Diagnosis m_diagnosis;
    QList<PathRemark> m_remarks;
    JobRunner m_job{m_session.jobs()};
    JobRunner m_repairJob{m_session.jobs()};
};

} // namespace sokoscope
