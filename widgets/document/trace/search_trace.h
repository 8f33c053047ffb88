#pragma once

#include <QStringList>

#include <any>
#include <optional>
#include <vector>

namespace sokoscope {

// The record of one search, in any game. Times are milliseconds since it began.

struct TraceTerm {
    QString name;
    QString explanation;
};

/// A game's own words for what its search does. The trace refers to them by index.
struct TraceTerms {
    QList<TraceTerm> phases;
    QStringList counters;
    QList<TraceTerm> pruneRules;
    QString costUnit; ///< Such as "Turns".
};

struct TracePhase {
    int kind = 0;
    double beginMs = 0;
    double endMs = 0;
    std::vector<quint64> counters; ///< What each grew by during the phase.
};

struct TraceImprovement {
    double ms = 0;
    double cost = 0;
    QString summary; ///< Such as "12 turns, 40 steps".
    std::any plan;
};

struct TraceBound {
    double ms = 0;
    double cost = 0;
};

struct TraceSample {
    double ms = 0;
    std::optional<int> pruneRule; ///< Empty if the state was expanded.
    std::any state;
};

struct SearchTrace {
    TraceTerms terms;
    double elapsedMs = 0;
    bool finished = false;
    std::vector<TracePhase> phases; ///< In the order begun; the last may still be running.
    std::vector<TraceImprovement> improvements;
    std::vector<TraceBound> bounds;
    std::vector<TraceSample> samples; ///< In order of time.
    std::vector<quint64> counters;    ///< Totals, as in `terms.counters`.
    std::vector<quint64> pruned;      ///< Totals, as in `terms.pruneRules`.
    std::vector<int> heat;            ///< Visits to each place, numbered as the game likes.
};

} // namespace sokoscope
