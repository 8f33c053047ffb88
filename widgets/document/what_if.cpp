#include "document/what_if.h"

#include "document/alternatives.h"
#include "document/kept_plans.h"
#include "document/played_paths.h"
#include "planner/labels.h"
#include "tasks/explain.h"
#include "text/design/fairness_text.h"
#include "text/messages.h"

namespace sokoscope {

WhatIf::WhatIf(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        cancel();
        m_asked.reset();
    });
}

void WhatIf::deliverFirst(const std::vector<int>& boxes) {
    if (std::optional<Request> request = requestBehindShownPath(m_session)) {
        request->constraints.order.clear();
        for (const int box : boxes)
            request->constraints.order.push_back(static_cast<std::uint8_t>(box));
        ask(*request);
    }
}

void WhatIf::ruleBomb(int bomb, const BombRule& rule) {
    if (const std::optional<Request> request = requestBehindShownPath(m_session))
        ask(withBombRule(*request, bomb, rule));
}

void WhatIf::send(int box, int exit) {
    std::optional<Request> request = requestBehindShownPath(m_session);
    if (!request)
        return;
    Board board = recoverLabels(request->board).board;
    const Label wanted = board.exits[exit].label;
    if (board.boxes[box].label == wanted) {
        std::ranges::replace(request->pins, std::optional<std::uint8_t>(exit), std::nullopt);
        request->pins[box] = exit;
    } else if (auto* other = std::ranges::find(board.boxes, wanted, &Target::label);
               other != board.boxes.end()) {
        std::swap(other->label, board.boxes[box].label);
        request->board = board;
        request->pins = {};
    }
    ask(*request);
}

void WhatIf::askAgain(Effort effort) {
    if (std::optional<Request> request = m_asked) {
        request->budget = {effort};
        ask(*request);
    }
}

void WhatIf::goBack() {
    m_session.view().clearPath();
    if (m_base)
        m_session.view().showPath(*m_base);
}

QString WhatIf::questionOf(const Request& request) const {
    QStringList parts;
    if (const QStringList labels = labelsOf(recoverLabels(request.board).board, TargetKind::Box);
        labels != labelsOf(judgedBoard(m_session).value_or(Board()), TargetKind::Box))
        parts << tr("box labels %1").arg(labels.join(','));
    if (request.isNarrowed())
        parts << constraintsText(request);
    return parts.isEmpty() ? tr("the map's own labels") : parts.join(tr(", ", "between the items of a list"));
}

void WhatIf::ask(const Request& request) {
    const PlayedPath* shown = m_session.view().playedPath();
    m_base = shown ? std::optional(*shown) : std::nullopt;
    m_asked = request;
    const Alternatives& known = m_session.part<Alternatives>();
    if (const std::optional<Solved> best = known.has(request) ? known.bestFor(request) : std::nullopt) {
        cancel();
        take(*best);
        return;
    }
    m_job.start(
        [request, options = m_session.solver().options()](const Job& job) {
            SolveRunner runner(options.runnerOptions(&job.stopFlag()));
            return solveMap(request, runner);
        },
        [this](const Solved& solved) {
            auto& alternatives = m_session.part<Alternatives>();
            alternatives.add(solved);
            take(alternatives.bestFor(solved.request).value_or(solved));
        });
    emit asked(questionOf(request));
}

void WhatIf::take(const Solved& solved) {
    const QString question = questionOf(solved.request);
    if (const std::optional<Plan>& plan = solved.result.plan)
        m_session.part<KeptPlans>().tryBeside(m_base,
                                              playPlan(PathSource::Candidate, tr("With %1").arg(question),
                                                       solved.request, solved.result.recognition, &*plan));
    const bool baseSolves = m_base && !m_base->frames().outcome().fault;
    emit answered(question, solved,
                  baseSolves ? std::optional(m_base->frames().outcome().cost) : std::nullopt);
}

} // namespace sokoscope
