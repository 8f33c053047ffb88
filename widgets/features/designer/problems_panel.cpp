#include "features/designer/problems_panel.h"

#include "common/empty_state.h"
#include "features/designer/fairness_survey.h"
#include "features/designer/finding_view.h"
#include "features/designer/live_verdict.h"
#include "shell/documents.h"
#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"

#include <QVBoxLayout>

namespace sokoscope {

namespace {

std::vector<MapFinding> problemFindings(MapSession& session) {
    const LiveVerdict& live = session.part<LiveVerdict>();
    const CheckReport& verdict = live.verdict();
    std::vector<MapFinding> findings;
    findings.reserve(verdict.problems.size());
    for (const Problem& problem : verdict.problems)
        findings.push_back({describe(problem, verdict.grid), problem.cells(), problem.severity});
    // An edit for the map before the last change may no longer fit.
    if (!live.isStale())
        for (const Suggestion& suggestion : verdict.suggestions)
            findings.push_back(MapFinding::of(suggestion));
    const FairnessSurvey& survey = session.part<FairnessSurvey>();
    if (const FairnessSummary summary(survey.trials());
        summary.unsolvable > 0 && countOf(Severity::Error, verdict.problems) == 0)
        findings.push_back(
            {describe(summary, survey.labellings()), blamedCells(survey.trials()), Severity::Warning});
    return findings;
}

} // namespace

ProblemsPanel::ProblemsPanel(Documents& documents, QWidget* parent)
    : QWidget(parent), m_list(new FindingView("problems.list", tr("Problems"))),
      m_empty(new EmptyState(m_list, "check", {})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    documents.followMap(this, [this](MapSession* session, QObject* scope) {
        m_list->setSession(session);
        showProblemsOf(session);
        if (!session)
            return;
        const auto refresh = [this, session] { showProblemsOf(session); };
        connect(&session->part<LiveVerdict>(), &LiveVerdict::changed, scope, refresh);
        connect(&session->part<FairnessSurvey>(), &FairnessSurvey::changed, scope, refresh);
    });
}

void ProblemsPanel::showProblemsOf(MapSession* session) {
    const std::vector<MapFinding> findings = session ? problemFindings(*session) : std::vector<MapFinding>();
    m_list->setFindings(findings);
    m_empty->setMessage(!session ? tr("Open or draw a map, and its problems are listed here.")
                        : session->part<LiveVerdict>().isStale()
                            ? tr("Checking…")
                            : tr("No problems. The map is checked again after every edit."));
    m_empty->setEmpty(findings.empty());
}

} // namespace sokoscope
