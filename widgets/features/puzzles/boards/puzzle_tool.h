#pragma once

#include "features/puzzles/boards/puzzle_painters.h"
#include "features/puzzles/model/puzzle_session.h"

#include <QCoreApplication>

#include <memory>

namespace sokoscope::puzzles {

/// A key, as the tools see it.
struct PuzzleKey {
    int key = 0;
    char typed = 0; ///< In upper case; 0 if it is not ASCII.
    char slide = 0; ///< U, D, L or R for an arrow key.

    bool confirms() const { return key == Qt::Key_Return || key == Qt::Key_Enter; }
};

/// What the mouse and the keys do to one puzzle in one mode. Points are in board units.
class PuzzleTool {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::PuzzleTool)

public:
    explicit PuzzleTool(PuzzleSession& session) : m_session(session) {}

    virtual ~PuzzleTool() = default;
    Q_DISABLE_COPY_MOVE(PuzzleTool)

    /// How to use it, in a sentence or two.
    virtual QString help() const = 0;

    /// Whether a press there would do something.
    virtual bool respondsAt(QPointF point) const = 0;

    virtual void press(QPointF point, Qt::MouseButton button) = 0;

    virtual void drag(QPointF /*point*/) {}

    virtual void release(QPointF /*point*/) {}

    /// Drops a drag, because the position has changed under it.
    virtual void abandon() {}

    virtual bool type(const PuzzleKey& key) = 0;

    virtual void adjust(Scene& /*scene*/) const {}

    /// The cursor or the selection.
    virtual void paint(QPainter& /*painter*/, const Theme& /*theme*/) const {}

protected:
    template <class Puzzle>
    const Puzzle& shown() const {
        return std::get<Puzzle>(m_session.position());
    }

    PuzzleSession& m_session;
};

std::unique_ptr<PuzzleTool> makeFifteenTool(PuzzleSession& session, bool editing);
std::unique_ptr<PuzzleTool> makeKlotskiTool(PuzzleSession& session, bool editing);
std::unique_ptr<PuzzleTool> makeRotationTool(PuzzleSession& session, bool editing);

} // namespace sokoscope::puzzles
