#pragma once

#include "document/trace/search_trace.h"

#include <QElapsedTimer>
#include <QMutex>

#include <span>

namespace sokoscope {

/// Written by the searching thread and read by any other. Its clock starts when it is made.
/// However long the search runs, each list stays within its limit by thinning out evenly.
class TraceRecorder {
public:
    static constexpr int maxPhases = 512;
    static constexpr int maxImprovements = 256;
    static constexpr int maxBounds = 512;
    static constexpr int maxSamplesPerRule = 128;

    explicit TraceRecorder(TraceTerms terms);

    /// Phases may nest.
    void beginPhase(int kind);
    void endPhase();

    /// Running totals since the search began.
    void setTotals(std::span<const quint64> counters, std::span<const quint64> pruned = {});

    void addImprovement(double cost, const QString& summary, std::any plan);
    void raiseBound(double cost);
    void addSample(std::any state, std::optional<int> pruneRule = {});
    void addHeat(int place);

    /// Stops the clock and ends the phases still open.
    void finish();

    SearchTrace snapshot() const;

private:
    struct OpenPhase {
        TracePhase phase;
        std::vector<quint64> countersBefore;
    };

    /// Keeps every `stride`-th sample offered.
    struct SampleShelf {
        std::vector<TraceSample> kept;
        quint64 offered = 0;
        quint64 stride = 1;
    };

    double now() const;
    TracePhase phaseSoFar(const OpenPhase& open, double ms) const;

    mutable QMutex m_mutex;
    QElapsedTimer m_clock;
    SearchTrace m_trace;
    std::vector<OpenPhase> m_open;
    std::vector<SampleShelf> m_shelves; ///< Expanded states, then each rule, so that rare rules stay visible.
};

} // namespace sokoscope
