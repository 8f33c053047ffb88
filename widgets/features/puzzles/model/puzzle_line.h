#pragma once

#include "document/timeline.h"
#include "puzzles/position.h"

namespace sokoscope::puzzles {

/// An instant of a replay.
struct Moment {
    Position position;
    std::string move;    ///< Under way from `position`, or refused there. Empty at rest.
    double progress = 0; ///< From 0 to 1.
    bool refused = false;
};

/// Moves from a start, replayed. An illegal move is the last step of its timeline, and changes nothing.
class PuzzleLine {
public:
    /// The first `ownMoves` are the user's; the rest were found by `finder`.
    explicit PuzzleLine(const Position& start, MoveList moves = {}, int ownMoves = 0, QString finder = {});

    const Position& start() const { return m_playback.frames.front(); }

    const Position& end() const { return m_playback.frames.back(); }

    const MoveList& moves() const { return m_moves; }

    int legalMoves() const { return static_cast<int>(m_playback.frames.size()) - 1; }

    bool fails() const { return m_playback.fault != MoveFault::None; }

    /// A sentence about the illegal move.
    QString failure() const;

    // These take a position on the timeline.
    const Position& at(int step) const;
    MoveList movesUpTo(int step) const;
    Moment momentAt(double step) const;

    Timeline timeline() const;

private:
    MoveList m_moves;
    Playback m_playback;
    int m_ownMoves;
    QString m_finder;
};

} // namespace sokoscope::puzzles
