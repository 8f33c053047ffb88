#pragma once

#include "tasks/solve_runner.h"
#include "tasks/solve_settings.h"

class QSettings;

namespace sokoscope {

enum class ScanChoice : std::uint8_t { IfLabelled, Always, Never };

/// How a tab solves. The return is not here, since it is saved with the map.
struct SolveOptions {
    static constexpr int maxTimeLimitSeconds = 3600;

    Effort effort = Effort::Normal;
    Ranking ranking;
    ScanChoice scanChoice = ScanChoice::IfLabelled;
    ScanOptions scan;
    Pairing pins{};
    Profile profile = Profile::Full;
    int timeLimitSeconds = 0; ///< 0: the effort decides.
    int threads = 0;          ///< 0: one for each core.

    SolveSettings settings() const;
    Request requestFor(const Board& board, const ReturnRule& returnRule) const;

    /// For work in the background, which Cancel does not reach.
    SolveOptions withoutTimeLimit() const;

    /// `cancelled` is a job's stop flag.
    RunnerOptions runnerOptions(const std::atomic<bool>* cancelled = nullptr) const;

    /// All but the pins. Whatever is missing or damaged takes its default.
    static SolveOptions load(const QSettings& settings);
    void save(QSettings& settings) const;

    bool operator==(const SolveOptions&) const = default;
};

} // namespace sokoscope
