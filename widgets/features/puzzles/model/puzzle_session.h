#pragma once

#include "document/playhead.h"
#include "document/trace/trace_model.h"
#include "features/puzzles/model/puzzle_document.h"
#include "features/puzzles/model/race.h"

#include <set>

namespace sokoscope::puzzles {

/// It decides what the mouse and the arrow keys do on the board.
enum class PuzzleMode : std::uint8_t { Edit, Replay, Play };

/// A puzzle's document and all that is shown of it. The board and the panels observe this, never each other.
class PuzzleSession : public QObject {
    Q_OBJECT

public:
    explicit PuzzleSession(const PuzzleFile& file, QObject* parent = nullptr);

    PuzzleDocument& document() { return m_document; }

    Playhead& playhead() { return m_playhead; }

    JobGroup& jobs() { return m_jobs; }

    JobRunner& job() { return m_job; }

    TraceModel& trace() { return *m_trace; }

    Race& race() { return m_race; }

    PuzzleKind kind() const { return m_document.kind(); }

    PuzzleMode mode() const { return m_mode; }

    void setMode(PuzzleMode mode);

    /// What the playhead runs over: the user's moves, a racer's solution, or a sample from the trace.
    const PuzzleLine& line() const { return m_line; }

    /// At the playhead.
    const Position& position() const { return m_line.at(m_playhead.position()); }

    /// Makes the moves at the playhead, in place of what came after it. False if one is illegal, or the
    /// position is a sample.
    bool play(const MoveList& moves, bool animated = true);

    /// Takes a list of moves from the start, and shows where it fails or ends.
    std::optional<Failure> enterMoves(const QString& text);

    /// Replaces the start and drops the moves, as an edit named `text`. Replay gives way to Play.
    void begin(const QString& text, const Position& start);
    std::optional<Failure> enterPosition(const QString& text);

    /// From where the user's moves end, or from the start if they solve it.
    void solve(const std::vector<Algorithm>& algorithms);

    std::optional<Algorithm> shownRacer() const { return m_shownRacer; }

    /// Shows its trace, and its solution if it has one.
    void showRacer(Algorithm shown);

    /// Whether every racer has a board of its own.
    bool isSideBySide() const { return m_sideBySide; }

    void setSideBySide(bool on);

    void askForHint();

    /// The best move at the playhead, once asked for; else empty.
    std::string hint() const { return m_hintFor == position() ? m_hint : std::string(); }

    /// The algorithms ticked for a race.
    std::vector<Algorithm> entrants() const;
    void setEntered(Algorithm entrant, bool entered);

    Algorithm algorithm; ///< For Solve.

signals:
    /// The mode, the line, the hint, the racer shown or the stage.
    void viewChanged();

    void statusChanged(const QString& text);

    /// Something that should stay in sight until the position changes.
    void noticed(const QString& text);

private:
    void showLine(PuzzleLine line, int position);
    void dropRace();
    void showOwnMoves();
    void reportProgress();
    void reportFinish(const std::vector<Algorithm>& algorithms);
    bool refusesToSearch(const Position& position);
    static QString sampleText();
    static QString buildingText(int percent);

    PuzzleDocument m_document;
    Playhead m_playhead;
    TraceModel* m_trace;
    PuzzleLine m_line;
    PuzzleMode m_mode = PuzzleMode::Play;
    std::optional<Algorithm> m_shownRacer;
    std::set<Algorithm> m_withdrawn;
    bool m_sideBySide = false;
    bool m_movingPlayhead = false;
    std::string m_hint;
    std::optional<Position> m_hintFor;
    Race m_race;
    JobGroup m_jobs;
    JobRunner m_job{m_jobs}; ///< Last, so that it has stopped before the rest goes.
};

} // namespace sokoscope::puzzles
