#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/suggestions.h"
#include "document/map_session.h"

#include <QTimer>

namespace sokoscope {

/// A session's part that solves the map under every labelling. An edit drops what it found, unless only the
/// deal of the labels changed. A short survey starts by itself, if the map has labels or someone is watching.
class FairnessSurvey : public QObject {
    Q_OBJECT

public:
    explicit FairnessSurvey(MapSession& session);

    /// The map has boxes and no faults.
    bool isPossible() const { return m_subject.has_value(); }

    void start();

    /// Keeps what was found so far.
    void cancel();

    bool isRunning() const { return m_job.isRunning(); }

    /// Every labelling that was to be tried has been.
    bool isComplete() const { return isPossible() && std::ssize(m_trials) == plannedTrials(); }

    /// The bombs have been judged and the edits searched too.
    bool isFinished() const { return m_finished; }

    void setWatched(bool watched);

    const RobotProfile& robot() const { return m_session.solver().options().ranking.robot; }

    bool scans() const { return m_scans; }

    /// Whether each labelling is read by the recognition route first, or known from the start.
    void setScans(bool scans);

    int labellings() const;
    int plannedTrials() const;

    const std::vector<Trial>& trials() const { return m_trials; }

    const std::vector<BombReport>& bombs() const { return m_bombs; }

    const std::vector<Suggestion>& suggestions() const { return m_suggestions; }

    /// Gives the map that trial's labels, as one undo step however many are tried in a row.
    void load(int trial);

    /// The trial whose labels the map has now.
    std::optional<int> loadedTrial() const;

signals:
    void cleared();

    /// Anything at all, so after `cleared` too.
    void changed();

private:
    std::optional<Request> subject() const;
    void followEdit();
    void clear();
    void startIfShort();
    void survey(const Request& request, const Job& job);

    MapSession& m_session;
    std::optional<Request> m_subject; ///< Under its first labelling, which no other deal changes.
    Gesture m_browsing;
    bool m_watched = false;
    bool m_scans = false;
    bool m_begun = false;
    bool m_startedByItself = false;
    bool m_finished = false;
    std::vector<Trial> m_trials;
    std::vector<BombReport> m_bombs;
    std::vector<Suggestion> m_suggestions;
    QTimer m_pause;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
