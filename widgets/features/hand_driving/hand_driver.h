#pragma once

#include "analysis/given_path.h"
#include "document/map_session.h"

#include <QUndoStack>

namespace sokoscope {

/// Driving by hand: each move branches off the tab's path at the playhead, and can be undone.
class HandDriver : public QObject, public UnsavedWork {
    Q_OBJECT

public:
    explicit HandDriver(MapSession& session);

    QUndoStack& undoStack() { return m_undoStack; }

    bool holdsWork() const override { return m_undoStack.count() > 0; }

    /// An illegal move is refused, and `notice` says why.
    void move(Direction direction);

    /// Asks the planner how to go on from the playhead.
    void askHint();

    /// The cells of the hint, from the car's to the end of the next push. Empty without a hint.
    const std::vector<Cell>& hintedCells() const { return m_hintedCells; }

    /// The hint or the refusal, until the next move. Plain text.
    const QString& notice() const { return m_notice; }

signals:
    void changed();

private:
    class Move;

    struct Place {
        GivenPath path;
        int position = 0;
    };

    Place here() const;
    void goTo(const Place& place);
    void setNotice(const QString& notice, std::vector<Cell> hintedCells = {});
    void showHint(const GivenPath& whole, int from);

    MapSession& m_session;
    QUndoStack m_undoStack;
    std::vector<Cell> m_hintedCells;
    QString m_notice;
    JobRunner m_hintJob{m_session.jobs()};
};

} // namespace sokoscope
