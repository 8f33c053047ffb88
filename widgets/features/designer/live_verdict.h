#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/problems.h"
#include "analysis/design/suggestions.h"
#include "document/map_session.h"

namespace sokoscope {

/// What is known of one state of a map. It fills in from top to bottom.
struct Verdict {
    Grid grid;
    std::vector<Problem> problems;
    std::optional<Trial> trial; ///< Stays empty while the grid has faults.
    std::optional<BombsNeeded> bombsNeeded;
    std::vector<Suggestion> suggestions;
};

/// A session's part that judges the map again, in the background, after every edit.
class LiveVerdict : public QObject {
    Q_OBJECT

public:
    explicit LiveVerdict(MapSession& session);

    /// Just after an edit it is still that of the map before, so that nothing flickers.
    const Verdict& verdict() const { return m_verdict; }

    bool isStale() const { return m_stale; }

    bool isRunning() const { return m_job.isRunning(); }

signals:
    void changed();

private:
    void restart();
    void publish(const Verdict& verdict);

    MapSession& m_session;
    Verdict m_verdict;
    bool m_stale = true;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
