#pragma once

#include "analysis/diagnosis/path_style.h"
#include "formats/maps/map_writer.h"
#include "formats/paths/path_frame.h"
#include "tasks/batch/map_collection.h"
#include "tasks/duel/external_solver.h"
#include "tasks/solve_runner.h"

#include <functional>

namespace sokoscope {

enum class FindingKind : std::uint8_t {
    IllegalPath,
    Unreadable,
    FalseNoSolution,
    Timeout,
    Crash,
    BadRoute,
    Worse
};

enum class DuelGame : std::uint8_t { Sokoban, Rotation };

/// Which maps to generate. What is left empty changes from map to map.
struct DuelSeries {
    int count = 20;
    std::uint64_t seed = 1;
    std::optional<int> boxes;
    std::optional<int> bombs;
    bool needBombs = false;
};

struct DuelOptions {
    ExternalSolver solver;
    DuelGame game = DuelGame::Sokoban;
    DuelSeries series;
    std::shared_ptr<const MapCollection> maps; ///< In place of the series.
    MapOverrides overrides;                    ///< For `maps`.

    MapFormat format = MapFormat::BareGrid;
    bool labelled = false;
    ReturnSetting returnSetting{ReturnSetting::Target::None};
    std::optional<PathStyle> pathStyle;
    QString pathPattern;             ///< See `PathLog::ofText`.
    std::optional<ScanOptions> scan; ///< If an answer is, or begins with, a recognition route.

    Effort effort = Effort::Normal;
    Ranking ranking;
    bool reportsWorse = true;
    std::chrono::milliseconds shrinkTime{20'000}; ///< For each finding; 0 leaves it as it was found.
    RunnerOptions runner;

    int trialCount() const { return maps ? maps->count() : series.count; }
};

/// A way in which their solver failed, on the smallest input found to show it.
struct DuelFinding {
    FindingKind kind = FindingKind::IllegalPath;
    QString message;
    SolverInput input;
    std::optional<MapFile> map; ///< With their plan and ours, as far as there are any. Empty for a puzzle.
    QByteArray puzzleFile;      ///< For a puzzle: the case at fault with their moves, as it is saved.
    QString output;             ///< What their solver printed for that input, or the start of it.
    bool outputCut = false;
    QString errors; ///< The end of its standard error.
    QString cause;  ///< The same for findings that one fault is likely to explain. Not for people.
    std::optional<MapFile> original; ///< The map before it was shrunk, with the plans for it.
};

struct DuelTrial {
    enum class Outcome : std::uint8_t { Passed, BeatUs, Failed, Skipped, NotStarted };

    int index = 0;
    QString source; ///< The file, or the place in the series.
    Outcome outcome = Outcome::Passed;
    QString remark; ///< Why it was skipped or did not start.
    std::optional<DuelFinding> finding;
    bool droppedLabels = false; ///< The map has labels, but the duel is played without.
};

struct DuelTotals {
    int trials = 0;
    int passed = 0; ///< Those that beat us included.
    int beatUs = 0;
    int failed = 0;
    int skipped = 0;
    int droppedLabels = 0;

    void add(const DuelTrial& trial);
};

/// Runs both solvers on each input and reports the trials in order, one call at a time, on any thread.
/// It blocks until done, cancelled or `report` returns false, and fails if their solver cannot be started or
/// the options do not fit together.
[[nodiscard]] std::optional<Failure> runDuel(const DuelOptions& options,
                                             const std::function<bool(const DuelTrial&)>& report);

/// The same for the trials that gave findings before. A map is tried as it was found, and as it was shrunk.
[[nodiscard]] std::optional<Failure> recheckDuel(const DuelOptions& options,
                                                 const std::vector<DuelTrial>& failed,
                                                 const std::function<bool(const DuelTrial&)>& report);

/// What their solver says to one map, not yet judged.
struct SolverAnswer {
    QString output;
    QString errors;
    QString trouble; ///< That it crashed, hung or found nothing, as a sentence.
    PathFrame frame; ///< Of the map as the solver was given it.
    bool scans = false;
    bool droppedLabels = false;
};

/// Fails if the solver cannot be started, or the options do not fit the map, which must have no faults.
Expected<SolverAnswer> askSolver(const MapFile& map, DuelOptions options);

/// The answer that gave a finding of a duel with those options, on its shrunk map or on its original.
SolverAnswer answerOf(const DuelFinding& finding, const DuelOptions& options, bool original);

} // namespace sokoscope
