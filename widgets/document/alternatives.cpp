#include "document/alternatives.h"

#include "tasks/explain.h"

namespace sokoscope {

namespace {

bool asksTheSame(const Request& a, Request b) {
    b.budget = a.budget;
    return a == b;
}

} // namespace

Alternatives::Alternatives(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, &Alternatives::forget);
    connect(&session.solver(), &SolveController::optionsChanged, this, &Alternatives::forget);
    connect(&session.view(), &ViewState::solvedChanged, this, &Alternatives::changed);
}

Request Alternatives::surveyed(Request request) {
    request.budget = {std::min(request.budget.effort, Effort::Normal)};
    return request;
}

void Alternatives::forget() {
    m_job.discard();
    m_wanted.clear();
    m_known.clear();
    m_stopped = false;
    emit changed();
}

void Alternatives::want(Topic topic, const std::vector<Request>& requests) {
    if (std::ranges::find(m_wanted, std::pair(topic, requests)) != m_wanted.end())
        return;
    std::erase_if(m_wanted, [topic](const auto& entry) { return entry.first == topic; });
    // The walls take longest, and the other answers are single sentences that somebody is waiting for.
    m_wanted.emplace(topic == Topic::Walls ? m_wanted.end() : m_wanted.begin(), topic, requests);
    solveNext();
}

void Alternatives::add(const Solved& solved) {
    m_known.push_back(std::make_shared<const Solved>(solved));
    emit changed();
}

bool Alternatives::has(const Request& request) const {
    return std::ranges::any_of(m_known, [&](const auto& known) { return known->request == request; });
}

std::optional<Solved> Alternatives::bestFor(const Request& request) const {
    std::optional<Solved> own;
    for (const auto& known : m_known)
        if (asksTheSame(request, known->request) && (!own || own->result.status != Status::Unsolvable))
            own = *known;
    Solved best = own.value_or(Solved{request});
    for (const auto& known : m_known)
        adoptIfBetter(best, *known);
    if (const Solved* solved = m_session.view().solved())
        adoptIfBetter(best, *solved);
    return own || best.result.plan ? std::optional(best) : std::nullopt;
}

int Alternatives::pending(Topic topic) const {
    for (const auto& [wanted, requests] : m_wanted)
        if (wanted == topic)
            return static_cast<int>(
                std::ranges::count_if(requests, [this](const Request& request) { return !has(request); }));
    return 0;
}

void Alternatives::setStopped(bool stopped) {
    m_stopped = stopped;
    if (stopped)
        m_job.discard();
    solveNext();
    emit changed();
}

void Alternatives::solveNext() {
    if (m_stopped || m_job.isRunning())
        return;
    for (const auto& entry : m_wanted) {
        const auto next =
            std::ranges::find_if(entry.second, [this](const Request& request) { return !has(request); });
        if (next == entry.second.end())
            continue;
        m_job.start(
            [request = *next, profile = m_session.solver().options().profile](const Job& job) {
                SolveRunner runner({.profile = profile, .threads = 1, .cancelled = &job.stopFlag()});
                return solveMap(request, runner);
            },
            [this](const Solved& solved) {
                add(solved);
                solveNext();
            });
        return;
    }
}

} // namespace sokoscope
