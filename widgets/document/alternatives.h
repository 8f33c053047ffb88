#pragma once

#include "document/map_session.h"

namespace sokoscope {

/// The solves under other constraints that explain a tab's plan. They are made one by one in the background,
/// and kept until the next edit.
class Alternatives : public QObject {
    Q_OBJECT

public:
    enum class Topic : std::uint8_t { Blasts, Walls, Order };

    explicit Alternatives(MapSession& session);

    /// For a survey of many solves: at most normal effort, and no time limit.
    static Request surveyed(Request request);

    /// In place of what was wanted for that topic. If that is something new, it goes before the other topics.
    void want(Topic topic, const std::vector<Request>& requests);

    /// One that was made elsewhere.
    void add(const Solved& solved);

    /// Whether it has been solved with that very budget.
    bool has(const Request& request) const;

    /// The best that any solve so far says to it, whatever its budget.
    std::optional<Solved> bestFor(const Request& request) const;

    /// How many of the topic's solves are still to come.
    int pending(Topic topic) const;

    /// While it is stopped, what is wanted waits.
    bool isStopped() const { return m_stopped; }

    void setStopped(bool stopped);

signals:
    void changed();

private:
    void forget();
    void solveNext();

    MapSession& m_session;
    std::vector<std::pair<Topic, std::vector<Request>>> m_wanted; ///< The most urgent first.
    std::vector<std::shared_ptr<const Solved>> m_known;
    bool m_stopped = false;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
