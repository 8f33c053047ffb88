#include "features/puzzles/model/puzzle_session.h"
#include "text/puzzles/puzzle_messages.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace sokoscope::puzzles {

bool PuzzleSession::refusesToSearch(const Position& position) {
    if (const std::optional<PositionFault> fault = faultOf(position))
        emit noticed(describe(*fault));
    else if (const std::optional<Ending> proof = plainlyUnsolvable(position))
        emit noticed(describe(*proof, position));
    else if (isSolved(position))
        emit statusChanged(tr("This position is solved already."));
    else
        return false;
    return true;
}

std::vector<Algorithm> PuzzleSession::entrants() const {
    std::vector<Algorithm> ticked(algorithmsFor(kind()).begin(), algorithmsFor(kind()).end());
    std::erase_if(ticked, [this](Algorithm entrant) { return m_withdrawn.contains(entrant); });
    return ticked;
}

void PuzzleSession::setEntered(Algorithm entrant, bool entered) {
    if (entered)
        m_withdrawn.erase(entrant);
    else
        m_withdrawn.insert(entrant);
}

void PuzzleSession::solve(const std::vector<Algorithm>& algorithms) {
    const PuzzleLine own(m_document.start(), m_document.moves());
    const PuzzleLine origin(own.start(), own.movesUpTo(isSolved(own.end()) ? 0 : own.legalMoves()));
    if (algorithms.empty())
        emit statusChanged(tr("Tick at least one algorithm in the Race panel."));
    if (algorithms.empty() || refusesToSearch(origin.end()))
        return;
    m_race.start(origin, algorithms);
    showRacer(algorithms.front());
    if (algorithms.size() > 1 || m_sideBySide)
        setSideBySide(true);
}

void PuzzleSession::reportProgress() {
    for (const Racer& racer : m_race.racers()) {
        if (racer.finished)
            continue;
        const SearchStats& stats = racer.run.solution.stats;
        emit statusChanged(racer.building ? buildingText(qRound(100 * *racer.building))
                                          : tr("%1 is at depth %2, after %L3 nodes.")
                                                .arg(nameOf(racer.algorithm))
                                                .arg(stats.depth)
                                                .arg(stats.generated));
        return;
    }
}

void PuzzleSession::reportFinish(const std::vector<Algorithm>& algorithms) {
    // A shortest solution is the one to show, and a proof says more than giving up.
    const auto rank = [&](const Racer& racer) {
        const Solution& solution = racer.run.solution;
        return std::tuple(std::ranges::count(algorithms, racer.algorithm) == 0, !solution.solved(),
                          solution.length, !provesUnsolvable(solution.ending));
    };
    const Racer best = *std::ranges::min_element(m_race.racers(), {}, rank);
    const Solution& solution = best.run.solution;
    m_trace->refresh();
    const bool sideBySide = m_sideBySide;
    showRacer(best.algorithm);
    if (sideBySide)
        setSideBySide(true);

    const Position& start = m_race.origin().end();
    const QString ending = describe(solution.ending, start, best.limits);
    if (solution.solved()) {
        emit statusChanged((solution.optimal()
                                ? tr("%1 found a shortest solution in %L3 nodes. %2")
                                : tr("%1 found a solution in %L3 nodes; it may not be the shortest. %2"))
                               .arg(nameOf(solution.algorithm), lengthText(start, solution.length))
                               .arg(solution.stats.generated));
    } else {
        emit statusChanged(ending);
        if (solution.ending != Ending::Cancelled)
            emit noticed(ending);
    }
    for (const Racer& racer : m_race.racers()) {
        if (!racer.run.warning.isEmpty())
            emit noticed(racer.run.warning);
    }
}

void PuzzleSession::askForHint() {
    if (m_race.isRunning()) {
        emit statusChanged(tr("A search is running. Wait for it, or stop it, before asking for a hint."));
        return;
    }
    setMode(PuzzleMode::Play);
    if (refusesToSearch(position()))
        return;
    const Algorithm best = algorithmsFor(kind()).front();
    m_job.start(
        [this, best, asked = position()](const Job& job) {
            int shown = -1;
            return runPuzzle(
                asked, best, {.shouldStop = [&] { return job.stopRequested(); }}, [&](double fraction) {
                    if (const int percent = qRound(100 * fraction); std::exchange(shown, percent) != percent)
                        job.post([this, percent] { emit statusChanged(buildingText(percent)); });
                });
        },
        [this, asked = position()](const PuzzleRun& run) {
            if (asked != position())
                return;
            if (!run.solution.solved()) {
                emit statusChanged(describe(run.solution.ending, asked));
                return;
            }
            m_hint = run.solution.moves.front();
            m_hintFor = asked;
            emit statusChanged(
                tr("Hint: play %1. It begins a shortest solution. %2")
                    .arg(QString::fromStdString(m_hint), lengthText(asked, run.solution.length)));
            emit viewChanged();
        });
}

QString PuzzleSession::buildingText(int percent) {
    return tr("Building the pattern databases, once only: %1%").arg(percent);
}

} // namespace sokoscope::puzzles
