#pragma once

#include "formats/expected.h"
#include "tasks/solve_runner.h"

namespace sokoscope {

enum class ScanChoice : std::uint8_t { IfLabelled, Always, Never };

/// How to solve, in both programs. The return is not here, since it is saved with the map.
struct SolveOptions {
    Effort effort = Effort::Normal;
    Ranking ranking;
    ScanChoice scanChoice = ScanChoice::IfLabelled;
    ScanOptions scan;
    Pairing pins{};
    Profile profile = Profile::Full;
    double timeLimitSeconds = 0; ///< 0: the effort decides.
    int threads = 0;             ///< 0: one for each core.
    Constraints constraints;
    bool partial = false; ///< Where not every box can be delivered, find the drive with the best score.
    bool contest = false; ///< The return is open, and nothing is read from the start zone.
    ContestRules rules;

    /// The contest's settings: a mecanum car, the least time, `partial` and `contest`.
    SolveOptions underContestRules() const;

    /// Empty unless they hold.
    std::optional<ContestRules> contestRules() const { return contest ? std::optional(rules) : std::nullopt; }

    /// The map's return rule as these options play it.
    ReturnRule returnRuleFor(ReturnRule ofMap) const;

    /// `scan`, with the start zone if that applies.
    ScanOptions scanOptions() const;

    /// If the constraints name a box, a bomb or an inner wall that the board lacks.
    std::optional<Failure> faultOn(const Board& board) const;

    Request requestFor(const Board& board, const ReturnRule& returnRule) const;

    /// `cancelled` is the caller's stop flag.
    RunnerOptions runnerOptions(const std::atomic<bool>* cancelled = nullptr) const;

    bool operator==(const SolveOptions&) const = default;
};

} // namespace sokoscope
