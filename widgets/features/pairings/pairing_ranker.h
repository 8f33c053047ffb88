#pragma once

#include "document/map_session.h"

namespace sokoscope {

/// Ranks the pairings of a tab's last solve on a worker thread, once somebody asks for them. One that beats
/// the plan takes its place.
class PairingRanker : public QObject {
    Q_OBJECT

public:
    static constexpr int maxCount = 64;

    explicit PairingRanker(MapSession& session);

    int count() const { return m_count; }

    void setCount(int count);

    /// Does nothing if they are ranked already, or there is no solve.
    void rank();

    bool isWorking() const { return m_job.isRunning(); }

    /// Best first.
    const std::vector<Candidate>& candidates() const { return m_candidates; }

    /// Of the whole path, the recognition route included.
    PathCost costOf(const Plan& plan) const;

    /// Why it has no plan.
    QString reasonOf(const Candidate& candidate) const;

    /// Until another path is shown.
    std::optional<int> chosen() const { return m_chosen; }

    /// Shows its plan, or lights its reason for having none.
    void choose(int index);

    /// Replaces any other pin of that box or that exit.
    void pin(int box, int exit);
    void clearPins();

signals:
    void changed();

private:
    void forget();

    MapSession& m_session;
    int m_count = 8;
    bool m_asked = false;
    std::vector<Candidate> m_candidates;
    std::shared_ptr<const Solved>
        m_adopted; ///< The solve with a plan of ours, of which the candidates still hold.
    std::optional<int> m_chosen;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
