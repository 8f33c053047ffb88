#pragma once

#include "document/map_session.h"
#include "tasks/duel/duel.h"

#include <QTimer>

namespace sokoscope {

/// Runs the user's solver on one tab's map. A part of the session.
class MySolver : public QObject {
    Q_OBJECT

public:
    explicit MySolver(MapSession& session);

    /// Shows its path and the panels that tell of it. Later runs after edits use the same options.
    void run(const DuelOptions& options);

    void cancel() { m_job.discard(); }

    bool followsEdits() const { return m_followsEdits; }

    /// It is never remembered, so that no command runs that the user has not asked for.
    void setFollowsEdits(bool follows);

signals:
    void followsEditsChanged(bool follows);
    void started();

    /// In plain text. `fails` is false only for a path that solves the map.
    void finished(const QString& verdict, bool fails);

private:
    void start(bool asked);
    void take(const Expected<SolverAnswer>& answer, bool asked);

    MapSession& m_session;
    DuelOptions m_options;
    bool m_followsEdits = false;
    QTimer m_pause;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
