#include "features/puzzles/model/puzzle_line.h"

#include "text/puzzles/puzzle_messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope::puzzles {

PuzzleLine::PuzzleLine(const Position& start, MoveList moves, int ownMoves, QString finder)
    : m_moves(std::move(moves)), m_playback(playBack(start, m_moves)), m_ownMoves(ownMoves),
      m_finder(std::move(finder)) {}

QString PuzzleLine::failure() const {
    return fails() ? describe(m_playback.fault, kindOf(start()), legalMoves() + 1, m_moves[legalMoves()])
                   : QString();
}

const Position& PuzzleLine::at(int step) const {
    return m_playback.frames[std::clamp(step, 0, legalMoves())];
}

MoveList PuzzleLine::movesUpTo(int step) const {
    return {m_moves.begin(), m_moves.begin() + std::clamp(step, 0, legalMoves())};
}

Moment PuzzleLine::momentAt(double step) const {
    if (step > legalMoves() && fails())
        return {end(), m_moves[legalMoves()], 0, true};
    const int done = static_cast<int>(step);
    if (done >= legalMoves() || step == done)
        return {at(done)};
    return {at(done), m_moves[done], step - done};
}

Timeline PuzzleLine::timeline() const {
    Timeline timeline{.length = legalMoves() + fails()};
    const int own = m_finder.isEmpty() ? timeline.length : m_ownMoves;
    if (own > 0)
        timeline.spans.push_back(
            {0, own, QCoreApplication::translate("sokoscope::puzzles::PuzzleLine", "Your moves"), 0});
    if (own < timeline.length)
        timeline.spans.push_back({own, timeline.length, m_finder, 1});
    for (int step = 1; step <= legalMoves(); ++step) {
        if (isSolved(at(step)) && !isSolved(at(step - 1)))
            timeline.marks.push_back({step, MarkKind::Goal, nameOf(Ending::Solved)});
    }
    if (fails())
        timeline.marks.push_back({timeline.length, MarkKind::Failure, failure()});
    return timeline;
}

} // namespace sokoscope::puzzles
