#include "features/puzzles/model/puzzle_session.h"

#include "formats/puzzles/puzzle_text.h"
#include "text/puzzles/puzzle_messages.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace sokoscope::puzzles {

PuzzleSession::PuzzleSession(const PuzzleFile& file, QObject* parent)
    : QObject(parent), algorithm(algorithmsFor(kindOf(file.start)).front()), m_document(file),
      m_trace(new TraceModel(this)), m_line(file.start), m_race(m_job) {

    m_race.depthLimit = limitsFor(kind(), Algorithm::DepthFirst).depth;
    connect(&m_document, &PuzzleDocument::puzzleChanged, this, [this] {
        if (m_race.isRunning() || m_race.origin().start() != m_document.start())
            dropRace();
        showOwnMoves();
    });
    connect(&m_race, &Race::progressed, this, &PuzzleSession::reportProgress);
    connect(&m_race, &Race::finished, this, &PuzzleSession::reportFinish);
    connect(&m_playhead, &Playhead::moveRequested, this, [this] {
        if (m_mode == PuzzleMode::Edit && !m_movingPlayhead)
            setMode(PuzzleMode::Replay);
    });
    connect(m_trace, &TraceModel::improvementChosen, this,
            [this](const TraceImprovement& found) { showRacer(std::any_cast<Algorithm>(found.plan)); });
    connect(m_trace, &TraceModel::sampleChosen, this, [this](const TraceSample& sample) {
        m_mode = PuzzleMode::Replay;
        m_sideBySide = false;
        showLine(PuzzleLine(std::any_cast<Position>(sample.state)), 0);
        emit statusChanged(sampleText());
    });
    showLine(PuzzleLine(file.start, file.moves), static_cast<int>(file.moves.size()));
}

void PuzzleSession::setMode(PuzzleMode mode) {
    if (std::exchange(m_mode, mode) == mode)
        return;
    if (mode != PuzzleMode::Replay)
        m_playhead.pause();
    if (std::exchange(m_sideBySide, false))
        showLine(m_line, m_playhead.position());
    if (mode == PuzzleMode::Edit || m_line.start() != m_document.start())
        showOwnMoves();
    emit viewChanged();
}

void PuzzleSession::showLine(PuzzleLine line, int position) {
    m_line = std::move(line);
    m_playhead.setTimeline(m_line.timeline(), position);
    emit viewChanged();
}

void PuzzleSession::dropRace() {
    if (m_race.racers().empty())
        return;
    m_race.clear();
    m_trace->follow(nullptr);
}

void PuzzleSession::showOwnMoves() {
    const QScopedValueRollback moving(m_movingPlayhead, true);
    emit statusChanged({});
    m_shownRacer.reset();
    m_sideBySide = false;
    // Only the moves that are new are animated.
    const MoveList shown = m_line.movesUpTo(m_playhead.position());
    const auto shared =
        static_cast<int>(std::ranges::mismatch(shown, m_document.moves()).in1 - shown.begin());
    const bool editing = m_mode == PuzzleMode::Edit;
    showLine(PuzzleLine(m_document.start(), m_document.moves()), editing ? 0 : shared);
    if (!editing)
        m_playhead.glideTo(m_playhead.length());
}

bool PuzzleSession::play(const MoveList& moves, bool animated) {
    if (m_line.start() != m_document.start()) {
        emit statusChanged(sampleText());
        return false;
    }
    if (playBack(position(), moves).fault != MoveFault::None)
        return false;
    m_mode = PuzzleMode::Play;
    MoveList all = m_line.movesUpTo(m_playhead.position());
    all.insert(all.end(), moves.begin(), moves.end());
    if (all == m_document.moves())
        showOwnMoves();
    else
        m_document.edit(tr("Move %1").arg(movesText(kind(), moves)), m_line.start(), all);
    if (!animated)
        m_playhead.seek(m_playhead.length());
    return true;
}

QString PuzzleSession::sampleText() {
    return tr("This is a position that the search expanded. Switch to Play to go back to yours.");
}

std::optional<Failure> PuzzleSession::enterMoves(const QString& text) {
    const Expected<MoveList> moves = readMoves(text, m_document.start());
    if (!moves)
        return moves.failure();
    m_mode = PuzzleMode::Replay;
    m_document.edit(tr("Enter Moves"), m_document.start(), *moves);
    showOwnMoves();
    m_playhead.seek(m_playhead.length());
    if (m_line.fails())
        emit noticed(m_line.failure());
    else if (isSolved(m_line.end()))
        emit statusChanged(tr("Every move is legal, and they solve the puzzle."));
    else
        emit noticed(tr("Every move is legal, but they do not solve the puzzle."));
    return std::nullopt;
}

void PuzzleSession::begin(const QString& text, const Position& start) {
    if (m_mode == PuzzleMode::Replay)
        m_mode = PuzzleMode::Play;
    m_document.edit(text, start);
    showOwnMoves();
}

std::optional<Failure> PuzzleSession::enterPosition(const QString& text) {
    const Expected<Position> start = readPosition(text, m_document.start());
    if (!start)
        return start.failure();
    begin(tr("Enter Position"), *start);
    return std::nullopt;
}

void PuzzleSession::setSideBySide(bool on) {
    m_sideBySide = on && !m_race.racers().empty();
    if (m_sideBySide) {
        const std::vector<Racer>& racers = m_race.racers();
        m_mode = PuzzleMode::Replay;
        m_line = m_race.lineOf(racers[m_shownRacer ? m_race.indexOf(*m_shownRacer).value_or(0) : 0]);
        m_playhead.setTimeline(m_race.timeline(), m_race.origin().legalMoves());
    } else {
        showLine(m_line, m_playhead.position());
    }
    emit viewChanged();
}

void PuzzleSession::showRacer(Algorithm shown) {
    const std::optional<int> index = m_race.indexOf(shown);
    if (!index)
        return;
    const Racer& racer = m_race.racers()[*index];
    m_shownRacer = shown;
    m_trace->follow(racer.trace);
    if (racer.run.solution.solved()) {
        m_mode = PuzzleMode::Replay;
        m_sideBySide = false;
        showLine(m_race.lineOf(racer), m_race.origin().legalMoves());
    }
    emit viewChanged();
}

} // namespace sokoscope::puzzles
