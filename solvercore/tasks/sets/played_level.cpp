#include "tasks/sets/played_level.h"

#include "analysis/design/labellings.h"
#include "formats/maps/map_values.h"
#include "planner/labels.h"

namespace sokoscope {

Grid playedGrid(const Level& level) {
    Grid grid = withoutCar(level.map.grid);
    if (const std::optional<Cell> start = defaultCarCell(grid))
        grid.setTile(*start, Tile::Car);
    if (level.kind == LevelKind::Any)
        for (const Cell cell : grid.area())
            grid.setLabel(cell, {});
    return grid;
}

std::optional<Board> playedBoard(const Level& level) {
    const std::optional<Board> board = toBoard(playedGrid(level));
    return board && !board->boxes.empty() ? std::optional(withoutLabels(*board)) : std::nullopt;
}

SolveOptions optionsForSet(const SolveOptions& chosen) {
    SolveOptions options = chosen.underContestRules();
    options.scanChoice = ScanChoice::IfLabelled;
    options.pins = {};
    options.constraints = {};
    options.profile = Profile::Full;
    options.timeLimitSeconds = 0;
    return options;
}

Trial solveAsPlayed(const Board& board, const SolveOptions& options, SolveRunner& runner) {
    Trial trial{options.requestFor(board, {board.car})};
    trial.result = runner.solve(trial.request);
    const std::optional<Reason>& reason = trial.result.reason;
    if (options.effort == Effort::Quick && reason &&
        (reason->code == ReasonCode::BudgetSpent || reason->code == ReasonCode::WorkspaceFull)) {
        trial.request.budget.effort = Effort::Normal;
        trial.result = runner.solve(trial.request);
    }
    return trial;
}

std::optional<Trial> exampleRun(const Level& level, const SolveOptions& options,
                                const std::atomic<bool>* cancelled) {
    std::optional<Board> board = playedBoard(level);
    if (!board)
        return std::nullopt;
    if (level.kind != LevelKind::Any) {
        const std::optional<Board> drawn = toBoard(playedGrid(level));
        board = drawn && drawn->hasLabels() && !recoverLabels(*drawn).rescan
                    ? *drawn
                    : labellingsOf(*board, 1).front();
    }
    SolveRunner runner(options.runnerOptions(cancelled));
    return solveAsPlayed(*board, options, runner);
}

} // namespace sokoscope
