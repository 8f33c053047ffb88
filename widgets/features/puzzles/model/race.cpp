#include "features/puzzles/model/race.h"

#include "features/puzzles/model/puzzle_tracer.h"
#include "tasks/worker_pool.h"
#include "text/puzzles/puzzle_messages.h"

#include <QScopeGuard>
#include <QThread>

#include <algorithm>

namespace sokoscope::puzzles {

Race::Race(JobRunner& job, QObject* parent) : QObject(parent), m_job(job) {}

void Race::start(const PuzzleLine& origin, const std::vector<Algorithm>& algorithms) {
    const bool sameOrigin = origin.start() == m_origin.start() && origin.moves() == m_origin.moves();
    std::erase_if(m_racers, [&](const Racer& racer) { return !sameOrigin || !racer.finished; });
    m_origin = origin;
    std::vector<Racer> starters;
    for (const Algorithm algorithm : algorithms) {
        SearchLimits limits = limitsFor(kindOf(origin.start()), algorithm);
        limits.memoryBytes = memoryCap;
        limits.depth = depthLimit;
        starters.push_back({algorithm, limits, std::make_shared<TraceRecorder>(PuzzleTracer::terms())});
        if (const std::optional<int> index = indexOf(algorithm))
            m_racers[*index] = starters.back();
        else
            m_racers.push_back(starters.back());
    }
    m_job.start(
        [this, starters, position = origin.end()](const Job& job) {
            runAtOnce(static_cast<int>(starters.size()), [&](int index) {
                // There are more racers than cores, and the window must still get its turn.
                QThread* thread = QThread::currentThread();
                thread->setPriority(QThread::LowPriority);
                const QScopeGuard restore([thread] { thread->setPriority(QThread::NormalPriority); });
                runRacer(job, position, starters[index]);
            });
            return true;
        },
        [this, algorithms](bool) { emit finished(algorithms); });
    emit racersChanged();
}

void Race::runRacer(const Job& job, const Position& position, Racer racer) {
    constexpr int reportIntervalMs = 80;
    PuzzleTracer tracer(*racer.trace, position, racer.algorithm);
    QElapsedTimer searching;
    QElapsedTimer sinceReport;
    sinceReport.start();
    const auto report = [&] {
        sinceReport.restart();
        job.post([this, racer] {
            if (const std::optional<int> index = indexOf(racer.algorithm))
                m_racers[*index] = racer;
            emit progressed();
        });
    };
    const auto progressed = [&](const SearchStats& stats) {
        tracer.progressed(stats);
        if (!searching.isValid())
            searching.start();
        if (!sinceReport.hasExpired(reportIntervalMs))
            return;
        racer.building.reset();
        racer.run = {{.stats = stats}, static_cast<double>(searching.elapsed())};
        report();
    };
    const auto building = [&](double fraction) {
        tracer.building();
        racer.building = fraction;
        if (sinceReport.hasExpired(reportIntervalMs))
            report();
    };
    racer.run = runPuzzle(position, racer.algorithm,
                          {racer.limits, [&] { return job.stopRequested(); }, progressed}, building);
    racer.building.reset();
    racer.finished = true;
    tracer.finished(racer.run.solution);
    report();
}

void Race::clear() {
    m_job.discard();
    m_racers.clear();
    emit racersChanged();
}

std::optional<int> Race::indexOf(Algorithm algorithm) const {
    const auto found = std::ranges::find(m_racers, algorithm, &Racer::algorithm);
    return found == m_racers.end() ? std::nullopt : std::optional(static_cast<int>(found - m_racers.begin()));
}

bool Race::isRunning() const {
    return !std::ranges::all_of(m_racers, &Racer::finished);
}

Timeline Race::timeline() const {
    Timeline timeline = m_origin.timeline();
    const int begin = timeline.length;
    for (const Racer& racer : m_racers) {
        const int end = begin + static_cast<int>(racer.run.solution.moves.size());
        timeline.length = std::max(timeline.length, end);
        if (end > begin)
            timeline.marks.push_back({end, MarkKind::Goal, nameOf(racer.algorithm)});
    }
    if (timeline.length > begin)
        timeline.spans.push_back({begin, timeline.length, tr("All solutions"), 1});
    return timeline;
}

PuzzleLine Race::lineOf(const Racer& racer) const {
    MoveList moves = m_origin.moves();
    moves.insert(moves.end(), racer.run.solution.moves.begin(), racer.run.solution.moves.end());
    return PuzzleLine(m_origin.start(), moves, m_origin.legalMoves(), nameOf(racer.algorithm));
}

} // namespace sokoscope::puzzles
