#include "panels/design/problems_panel.h"

#include "io/design/problem_text.h"
#include "model/design/live_verdict.h"
#include "panels/design/finding_view.h"
#include "shell/empty_state.h"
#include "shell/shell.h"

#include <QVBoxLayout>

namespace sokoscope {

ProblemsPanel::ProblemsPanel(Shell& shell, QWidget* parent)
    : QWidget(parent), m_list(new FindingView("problems.list", tr("Problems"))),
      m_empty(new EmptyState(m_list, "check", {})) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_empty);
    shell.followMap(this, [this](MapSession* session, QObject* scope) {
        m_list->setSession(session);
        m_empty->setMessage(session ? tr("No problems. The map is checked again after every edit.")
                                    : tr("Open or draw a map, and its problems are listed here."));
        if (!session)
            return showVerdict({Grid()});
        LiveVerdict& live = session->part<LiveVerdict>();
        const auto refresh = [this, &live] {
            Verdict verdict = live.verdict();
            if (live.isStale())
                verdict.suggestions.clear();
            showVerdict(verdict);
        };
        connect(&live, &LiveVerdict::changed, scope, refresh);
        refresh();
    });
}

void ProblemsPanel::showVerdict(const Verdict& verdict) {
    std::vector<Finding> findings;
    findings.reserve(verdict.problems.size() + verdict.suggestions.size());
    for (const Problem& problem : verdict.problems)
        findings.push_back({describe(problem, verdict.grid), problem.cells(), problem.severity});
    for (const Suggestion& suggestion : verdict.suggestions)
        findings.push_back(Finding::of(suggestion));
    m_list->setFindings(findings);
    m_empty->setEmpty(findings.empty());
}

} // namespace sokoscope
