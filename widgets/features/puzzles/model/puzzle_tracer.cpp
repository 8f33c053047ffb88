#include "features/puzzles/model/puzzle_tracer.h"

#include "text/puzzles/puzzle_messages.h"

namespace sokoscope::puzzles {

namespace {

enum PuzzlePhase : std::uint8_t { TablesPhase, DepthPhase, DivePhase };

} // namespace

TraceTerms PuzzleTracer::terms() {
    return {.phases = {{PuzzleTracer::tr("Tables"),
                        PuzzleTracer::tr("Building the pattern databases, which is done once.")},
                       {PuzzleTracer::tr("Depth"),
                        PuzzleTracer::tr("One layer of the search, or one pass under a bound.")},
                       {PuzzleTracer::tr("Dive"),
                        PuzzleTracer::tr("The whole depth-first search, which has no layers.")}},
            .counters = {PuzzleTracer::tr("Expanded"), PuzzleTracer::tr("Generated")},
            .pruneRules = {{PuzzleTracer::tr("Repeat"),
                            PuzzleTracer::tr("The search had seen this position before.")},
                           {PuzzleTracer::tr("Over the bound"),
                            PuzzleTracer::tr("Its moves made plus moves estimated passed the bound.")}},
            .costUnit = PuzzleTracer::tr("Length")};
}

PuzzleTracer::PuzzleTracer(TraceRecorder& recorder, const Position& start, Algorithm algorithm)
    : m_recorder(recorder), m_start(start), m_algorithm(algorithm) {}

void PuzzleTracer::building() {
    if (!m_phase)
        beginPhase(TablesPhase);
}

void PuzzleTracer::progressed(const SearchStats& stats) {
    setTotals(stats);
    if (m_algorithm == Algorithm::DepthFirst) {
        if (m_phase != DivePhase)
            beginPhase(DivePhase);
    } else if (stats.depth != m_depth) {
        m_depth = stats.depth;
        beginPhase(DepthPhase);
        m_recorder.raiseBound(stats.depth); // Nothing shorter was found, so nothing shorter exists.
    }
    if (stats.expanded > 0)
        m_recorder.addSample(positionOfKey(m_start, stats.lastExpanded));
}

void PuzzleTracer::finished(const Solution& solution) {
    setTotals(solution.stats);
    if (solution.solved())
        m_recorder.addImprovement(solution.length, lengthText(m_start, solution.length), m_algorithm);
    m_recorder.finish();
}

void PuzzleTracer::beginPhase(int kind) {
    m_recorder.endPhase();
    m_recorder.beginPhase(kind);
    m_phase = kind;
}

void PuzzleTracer::setTotals(const SearchStats& stats) {
    m_recorder.setTotals(std::array<quint64, 2>{stats.expanded, stats.generated},
                         std::array<quint64, 2>{stats.repeats, stats.overBound});
}

} // namespace sokoscope::puzzles
