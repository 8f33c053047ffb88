#include "tasks/check.h"

#include "tasks/design/design_runs.h"

namespace sokoscope {

namespace {

bool isSettled(const Result& result) {
    // A greater effort may choose another route, after which another plan is the best.
    return result.plan ? result.plan->optimal && !result.recognition : result.status != Status::GaveUp;
}

void solveAsLabelled(const Request& request, bool quickFirst, SolveRunner& runner, CheckReport& report,
                     const CheckProgress& progress) {
    const std::vector<Problem> plainProblems = report.problems;
    const auto take = [&](const Trial& trial) {
        report.trial = trial;
        report.problems = plainProblems;
        addSolveProblems(report.problems, trial.request, trial.result);
        progress(CheckStep::Trial, report);
        if (trial.result.plan && !report.bombsNeeded) {
            report.bombsNeeded = bombsNeeded(trial, runner.host(Effort::Quick));
            progress(CheckStep::BombsNeeded, report);
        }
    };
    if (quickFirst && request.budget.effort > Effort::Quick) {
        Trial quick{request};
        quick.request.budget = {Effort::Quick};
        quick.result = runner.solve(quick.request);
        // A quick search that gives up says nothing about the map yet.
        if (quick.result.status != Status::GaveUp)
            take(quick);
        if (isSettled(quick.result) || runner.stopped())
            return;
    }
    take({request, runner.solve(request)});
}

} // namespace

bool CheckReport::passes() const {
    const FairnessSummary summary = labellings ? FairnessSummary(*labellings) : FairnessSummary();
    return countOf(Severity::Note, problems) == std::ssize(problems) &&
           summary.unsolvable + summary.unknown + summary.stranded == 0;
}

CheckReport checkMap(const Grid& grid, const CheckOptions& options, const RunnerOptions& runnerOptions,
                     const CheckProgress& progress) {
    // 1. What shows without a search.
    CheckReport report{grid, problemsOf(grid)};
    if (countOf(Severity::Error, report.problems) > 0)
        progress(CheckStep::Errors, report);

    // 2. The map as it is.
    SolveRunner runner(runnerOptions);
    if (options.asLabelled)
        solveAsLabelled(*options.asLabelled, options.quickFirst, runner, report, progress);
    std::span<const Trial> trials;
    if (report.trial)
        trials = {&*report.trial, 1};

    // 3. Its other labellings, which then stand for the map.
    if (options.everyLabelling) {
        std::vector<Trial>& labellings = report.labellings.emplace();
        surveyLabellings(*options.everyLabelling, runnerOptions, [&](const Trial& trial) {
            labellings.push_back(trial);
            progress(CheckStep::Labelling, report);
        });
        trials = labellings;
    }
    if (trials.empty())
        return report;

    // 4. What each bomb is for, and which edits would make a lost map solvable.
    if (options.judgesBombs) {
        report.bombs = judgeBombs(trials, runner.host(trials.front().request.budget.effort));
        progress(CheckStep::Bombs, report);
    }
    suggestEdits(trials, runner.host(Effort::Quick), [&](const Suggestion& suggestion) {
        report.suggestions.push_back(suggestion);
        progress(CheckStep::Suggestion, report);
    });
    return report;
}

} // namespace sokoscope
