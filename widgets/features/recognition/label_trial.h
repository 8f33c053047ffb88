#pragma once

#include "document/map_session.h"
#include "planner/labels.h"

#include <map>

namespace sokoscope {

/// What if the camera had misread or missed some labels? The marks change neither the map nor its plans.
class LabelTrial : public QObject {
    Q_OBJECT

public:
    explicit LabelTrial(MapSession& session);

    const std::map<TargetId, Label>& marks() const { return m_marks; }

    /// `Label::unread()` marks it unread; nothing takes the mark away.
    void mark(TargetId target, const std::optional<Label>& readAs);
    void clear();

    /// From what the camera gives: the marks, with the path's skipped targets unread. Empty without labels.
    const std::optional<RecoveredLabels>& recovery() const { return m_recovery; }

    /// Sentences on how the missing labels follow, or what must be read again.
    QString recoveryText() const;

    /// The labels balance, but are not the map's: the car would not notice.
    bool recoversWrongly() const;

signals:
    void changed();

private:
    void recover();
    QString inferenceText(TargetKind kind, int number) const;

    MapSession& m_session;
    std::map<TargetId, Label> m_marks;
    std::optional<RecoveredLabels> m_recovery;
    Board m_truth;
};

/// What a recognition route did to the board.
struct RouteChanges {
    struct Move {
        bool isBomb = false;
        int number = 0;
        Cell from;
        Cell to; ///< For a bomb that was detonated, the wall that it hit.
    };

    std::vector<Move> moves;
    Bitboard wallsRemoved;

    RouteChanges(const Board& before, const Board& after);
};

} // namespace sokoscope
