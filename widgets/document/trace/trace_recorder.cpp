#include "document/trace/trace_recorder.h"

#include <algorithm>

namespace sokoscope {

namespace {

/// Keeps the first item and every second one after it.
template <class T>
void dropEverySecond(std::vector<T>& items) {
    const std::size_t kept = (items.size() + 1) / 2;
    for (std::size_t index = 1; index < kept; ++index)
        items[index] = std::move(items[2 * index]);
    items.resize(kept);
}

template <class T>
void appendWithin(std::vector<T>& items, T item, std::size_t limit) {
    if (items.size() >= limit)
        dropEverySecond(items);
    items.push_back(std::move(item));
}

} // namespace

TraceRecorder::TraceRecorder(TraceTerms terms) : m_shelves(terms.pruneRules.size() + 1) {
    m_trace.counters.resize(terms.counters.size());
    m_trace.pruned.resize(terms.pruneRules.size());
    m_trace.terms = std::move(terms);
    m_clock.start();
}

double TraceRecorder::now() const {
    return m_trace.finished ? m_trace.elapsedMs : static_cast<double>(m_clock.nsecsElapsed()) / 1e6;
}

TracePhase TraceRecorder::phaseSoFar(const OpenPhase& open, double ms) const {
    TracePhase phase = open.phase;
    phase.endMs = ms;
    for (std::size_t index = 0; index < m_trace.counters.size(); ++index) {
        const quint64 total = m_trace.counters[index];
        phase.counters.push_back(total - std::min(total, open.countersBefore[index]));
    }
    return phase;
}

void TraceRecorder::beginPhase(int kind) {
    const QMutexLocker lock(&m_mutex);
    m_open.push_back({{.kind = kind, .beginMs = now()}, m_trace.counters});
}

void TraceRecorder::endPhase() {
    const QMutexLocker lock(&m_mutex);
    if (m_open.empty())
        return;
    appendWithin(m_trace.phases, phaseSoFar(m_open.back(), now()), maxPhases);
    m_open.pop_back();
}

void TraceRecorder::setTotals(std::span<const quint64> counters, std::span<const quint64> pruned) {
    const QMutexLocker lock(&m_mutex);
    std::copy_n(counters.begin(), std::min(counters.size(), m_trace.counters.size()),
                m_trace.counters.begin());
    std::copy_n(pruned.begin(), std::min(pruned.size(), m_trace.pruned.size()), m_trace.pruned.begin());
}

void TraceRecorder::addImprovement(double cost, const QString& summary, std::any plan) {
    const QMutexLocker lock(&m_mutex);
    appendWithin(m_trace.improvements, {now(), cost, summary, std::move(plan)}, maxImprovements);
}

void TraceRecorder::raiseBound(double cost) {
    const QMutexLocker lock(&m_mutex);
    appendWithin(m_trace.bounds, {now(), cost}, maxBounds);
}

void TraceRecorder::addSample(std::any state, std::optional<int> pruneRule) {
    const QMutexLocker lock(&m_mutex);
    SampleShelf& shelf = m_shelves.at(pruneRule ? *pruneRule + 1 : 0);
    if (shelf.offered++ % shelf.stride != 0)
        return;
    if (shelf.kept.size() == maxSamplesPerRule)
        shelf.stride *= 2;
    appendWithin(shelf.kept, {now(), pruneRule, std::move(state)}, maxSamplesPerRule);
}

void TraceRecorder::addHeat(int place) {
    const QMutexLocker lock(&m_mutex);
    if (place >= std::ssize(m_trace.heat))
        m_trace.heat.resize(place + 1);
    ++m_trace.heat[place];
}

void TraceRecorder::finish() {
    const QMutexLocker lock(&m_mutex);
    m_trace.elapsedMs = now();
    m_trace.finished = true;
}

SearchTrace TraceRecorder::snapshot() const {
    QMutexLocker lock(&m_mutex);
    SearchTrace trace = m_trace;
    trace.elapsedMs = now();
    for (const OpenPhase& open : m_open)
        trace.phases.push_back(phaseSoFar(open, trace.elapsedMs));
    for (const SampleShelf& shelf : m_shelves)
        trace.samples.insert(trace.samples.end(), shelf.kept.begin(), shelf.kept.end());
    lock.unlock();
    std::ranges::stable_sort(trace.phases, {}, &TracePhase::beginMs);
    std::ranges::stable_sort(trace.samples, {}, &TraceSample::ms);
    return trace;
}

} // namespace sokoscope
