#pragma once

#include "document/job_runner.h"
#include "document/trace/trace_recorder.h"
#include "features/puzzles/model/puzzle_line.h"
#include "tasks/puzzles/puzzle_runner.h"

namespace sokoscope::puzzles {

/// One algorithm in a race.
struct Racer {
    Algorithm algorithm;
    SearchLimits limits;
    std::shared_ptr<TraceRecorder> trace;
    PuzzleRun run;                  ///< Its figures so far, until `finished`.
    std::optional<double> building; ///< The fraction built, while it waits for its tables.
    bool finished = false;
};

/// Searches of one position, each on a thread of its own within one job. A plain solve is a race of one.
class Race : public QObject {
    Q_OBJECT

public:
    explicit Race(JobRunner& job, QObject* parent = nullptr);

    /// From the end of `origin`. Finished racers from the same origin stay, unless they run again.
    void start(const PuzzleLine& origin, const std::vector<Algorithm>& algorithms);
    void clear();

    const std::vector<Racer>& racers() const { return m_racers; }

    std::optional<int> indexOf(Algorithm algorithm) const;
    bool isRunning() const;

    /// The moves that lead to where the racers start, which is its end.
    const PuzzleLine& origin() const { return m_origin; }

    /// The origin's moves, then the racer's.
    PuzzleLine lineOf(const Racer& racer) const;

    /// As long as the longest line, with a mark where each racer reaches the goal.
    Timeline timeline() const;

    /// For each racer, from the next start on.
    std::size_t memoryCap = 512 * mebibyte;
    int depthLimit = 0;

signals:
    void racersChanged();
    void progressed();

    /// The last of these has ended.
    void finished(const std::vector<sokoscope::puzzles::Algorithm>& algorithms);

private:
    /// On a worker thread, where `this` serves only as the address for reports.
    void runRacer(const Job& job, const Position& position, Racer racer);

    JobRunner& m_job;
    PuzzleLine m_origin{Position()};
    std::vector<Racer> m_racers;
};

} // namespace sokoscope::puzzles
