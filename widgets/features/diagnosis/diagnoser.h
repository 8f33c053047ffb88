#pragma once

#include "document/map_session.h"
#include "tasks/verify.h"
#include "text/diagnosis/remarks.h"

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

    /// Shows the repaired path when it is ready.
    void repair();

    /// Takes the playhead and the spotlight to what the remark speaks of.
    void reveal(const PathRemark& remark);
    void demonstrate(const Demonstration& demonstration);

signals:
    void changed();

    /// Plain text.
    void repairEnded(const QString& message);

private:
    void restart();
    void take(const Diagnosis& diagnosis);
    VerifyOptions optionsFor(const PlayedPath& played);

    MapSession& m_session;
    Diagnosis m_diagnosis;
    QList<PathRemark> m_remarks;
    JobRunner m_job{m_session.jobs()};
    JobRunner m_repairJob{m_session.jobs()};
};

} // namespace sokoscope
