#pragma once

#include "tasks/batch/map_collection.h"
#include "tasks/solve_options.h"

#include <functional>

namespace sokoscope {

struct BatchOptions {
    MapOverrides overrides;
    SolveOptions solve; ///< Its time limit is for each map.
    const std::atomic<bool>* cancelled = nullptr;
};

/// The few figures of a map that tables show and runs are compared by.
struct BatchFigures {
    MapPlace place;
    std::optional<Status> status; ///< Empty for bad input.
    int turns = 0;                ///< Of the whole path, like the next two.
    int steps = 0;
    double robotSeconds = 0;
    bool returned = false;
    bool optimal = false;
    double milliseconds = 0;
    QString remark; ///< Why there is no plan, or else what was guessed in reading the file.

    bool solved() const { return status == Status::Solved; }
};

struct BatchRow {
    BatchFigures figures;
    QStringList notes;
    MapFile map; ///< Means nothing for bad input, and neither do the next two.
    Request request;
    Result result;
};

/// Solves every map and reports each row in order, one call at a time, on any thread. It keeps no row.
/// Blocks until done or cancelled.
void runBatch(const MapCollection& maps, const BatchOptions& options,
              const std::function<void(const BatchRow&)>& report);

struct BatchTotals {
    int maps = 0;
    std::array<int, 4> byStatus{};
    int badInput = 0;
    qint64 turns = 0;

    int of(Status status) const { return byStatus[static_cast<std::size_t>(status)]; }

    void add(const BatchFigures& figures);
};

} // namespace sokoscope
