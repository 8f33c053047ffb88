#include "features/designer/live_verdict.h"

namespace sokoscope {

LiveVerdict::LiveVerdict(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, &LiveVerdict::restart);
    connect(&session.solver(), &SolveController::optionsChanged, this, &LiveVerdict::restart);
    connect(&session.view(), &ViewState::solvedChanged, this, [this] {
        if (!m_stale)
            publish(m_verdict);
    });
    // Nobody asked for this work, so it gives way, and begins again when the tab is shown.
    connect(&session.jobs(), &JobGroup::frontChanged, this, [this](bool inFront) {
        if (!inFront && isRunning())
            restart();
    });
    restart();
}

void LiveVerdict::restart() {
    // A quick answer first, then the one that Solve gives by default.
    CheckOptions options{
        .asLabelled = m_session.solver().request(), .quickFirst = true, .judgesBombs = false};
    if (std::optional<Request>& request = options.asLabelled) {
        request->pins = {};
        request->budget = {std::min(request->budget.effort, Effort::Normal)};
    }
    m_stale = true;
    m_job.start(
        [this, grid = m_session.document().grid(), options](const Job& job) {
            return checkMap(
                grid, options, {.threads = 1, .cancelled = &job.stopFlag()},
                [&](CheckStep, const CheckReport& soFar) { job.post([this, soFar] { publish(soFar); }); });
        },
        [this](const CheckReport& verdict) { publish(verdict); });
    emit changed();
}

void LiveVerdict::publish(const CheckReport& verdict) {
    m_verdict = verdict;
    // Once Solve has given a plan, the header has that plan's figures too.
    if (const Solved* solved = m_session.view().solved(); solved && solved->result.plan && m_verdict.trial) {
        Request asked = solved->request;
        asked.budget = m_verdict.trial->request.budget;
        if (asked == m_verdict.trial->request)
            m_verdict.trial->result = solved->result;
    }
    m_stale = false;
    emit changed();
}

} // namespace sokoscope
