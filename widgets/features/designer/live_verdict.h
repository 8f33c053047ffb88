#pragma once

#include "document/map_session.h"
#include "tasks/check.h"

namespace sokoscope {

/// A session's part that judges the map again, in the background, after every edit.
class LiveVerdict : public QObject {
    Q_OBJECT

public:
    explicit LiveVerdict(MapSession& session);

    /// Just after an edit it is still that of the map before, so that nothing flickers.
    const CheckReport& verdict() const { return m_verdict; }

    bool isStale() const { return m_stale; }

    bool isRunning() const { return m_job.isRunning(); }

signals:
    void changed();

private:
    void restart();
    void publish(const CheckReport& verdict);

    MapSession& m_session;
    CheckReport m_verdict;
    bool m_stale = true;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
