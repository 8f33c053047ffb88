#pragma once

#include "document/trace/trace_recorder.h"
#include "puzzles/solve.h"

#include <QCoreApplication>

namespace sokoscope::puzzles {

/// Writes one search into a trace, on the searching thread. A phase is a depth, and a sample is a `Position`.
class PuzzleTracer {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::puzzles::PuzzleTracer)

public:
    static TraceTerms terms();

    PuzzleTracer(TraceRecorder& recorder, const Position& start, Algorithm algorithm);

    void building();
    void progressed(const SearchStats& stats);
    void finished(const Solution& solution);

private:
    void beginPhase(int kind);
    void setTotals(const SearchStats& stats);

    TraceRecorder& m_recorder;
    Position m_start;
    Algorithm m_algorithm;
    std::optional<int> m_phase;
    int m_depth = -1;
};

} // namespace sokoscope::puzzles
