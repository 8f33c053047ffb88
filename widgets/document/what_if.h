#pragma once

#include "document/map_session.h"

namespace sokoscope {

/// Solves a tab's map under other constraints or labels, and puts the plan beside the one that is shown. The
/// map is not edited.
class WhatIf : public QObject {
    Q_OBJECT

public:
    explicit WhatIf(MapSession& session);

    /// Each adds to whatever the shown plan was asked.
    void deliverFirst(const std::vector<int>& boxes);
    void ruleBomb(int bomb, const BombRule& rule);

    /// On a map with labels, the box swaps labels with one that has the exit's. On any other it is pinned.
    void send(int box, int exit);

    /// The last question again, with that effort.
    void askAgain(Effort effort);

    void cancel() { m_job.discard(); }

    /// Shows the plan of before the last question, alone.
    void goBack();

signals:
    /// `question` is a few words, such as "box B first".
    void asked(const QString& question);

    /// A plan is beside the other by now. `before` is the cost of that other, if it solves its map.
    void answered(const QString& question, const sokoscope::Solved& solved,
                  const std::optional<sokoscope::PathCost>& before);

private:
    void ask(const Request& request);
    void take(const Solved& solved);
    QString questionOf(const Request& request) const;

    MapSession& m_session;
    std::optional<Request> m_asked;
    std::optional<PlayedPath> m_base;
    JobRunner m_job{m_session.jobs()};
};

} // namespace sokoscope
