#include "features/designer/live_verdict.h"

namespace sokoscope {

namespace {

bool isSettled(const Result& result) {
    return result.plan ? result.plan->optimal : result.status != Status::GaveUp;
}

/// A quick answer first, then the one that Solve gives by default.
Verdict judgeDraft(const Grid& grid, std::optional<Request> request, const Job& job,
                   const std::function<void(const Verdict&)>& publish) {
    const std::vector<Problem> plainProblems = problemsOf(grid);
    Verdict verdict{grid, plainProblems};
    if (!request)
        return verdict;
    if (countOf(Severity::Error, plainProblems) > 0)
        publish(verdict);
    SolveRunner runner({.threads = 1, .cancelled = &job.stopFlag()});
    const Effort mostEffort = std::min(request->budget.effort, Effort::Normal);
    for (const Effort effort : {Effort::Quick, Effort::Normal}) {
        if (effort > mostEffort || runner.stopped() || (verdict.trial && isSettled(verdict.trial->result)))
            break;
        request->budget = {effort};
        verdict.trial = Trial{*request, runner.solve(*request)};
        // A quick search that gives up says nothing about the map yet.
        if (verdict.trial->result.status == Status::GaveUp && effort < mostEffort)
            continue;
        verdict.problems = plainProblems;
        addSolveProblems(verdict.problems, *request, verdict.trial->result);
        publish(verdict);
        if (verdict.trial->result.plan && !verdict.bombsNeeded) {
            verdict.bombsNeeded = bombsNeeded(*verdict.trial, runner.host(Effort::Quick));
            publish(verdict);
        }
    }
    if (verdict.trial)
        suggestEdits({&*verdict.trial, 1}, runner.host(Effort::Quick), [&](const Suggestion& suggestion) {
            verdict.suggestions.push_back(suggestion);
            publish(verdict);
        });
    return verdict;
}

} // namespace

LiveVerdict::LiveVerdict(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, &LiveVerdict::restart);
    connect(&session.solver(), &SolveController::optionsChanged, this, &LiveVerdict::restart);
    // Nobody asked for this work, so it gives way, and begins again when the tab is shown.
    connect(&session.jobs(), &JobGroup::frontChanged, this, [this](bool inFront) {
        if (!inFront && isRunning())
            restart();
    });
    restart();
}

void LiveVerdict::restart() {
    std::optional<Request> request = m_session.solver().request();
    if (request)
        request->pins = {};
    m_stale = true;
    m_job.start(
        [this, grid = m_session.document().grid(), request](const Job& job) {
            return judgeDraft(grid, request, job,
                              [&](const Verdict& soFar) { job.post([this, soFar] { publish(soFar); }); });
        },
        [this](const Verdict& verdict) { publish(verdict); });
    emit changed();
}

void LiveVerdict::publish(const Verdict& verdict) {
    m_verdict = verdict;
    m_stale = false;
    emit changed();
}

} // namespace sokoscope
