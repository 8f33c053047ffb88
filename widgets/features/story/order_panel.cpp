#include "common/controls.h"
#include "common/survey_status.h"
#include "common/text_table.h"
#include "document/played_paths.h"
#include "document/what_if.h"
#include "features/story/story_feature.h"
#include "shell/map_panel.h"
#include "shell/shell.h"
#include "tasks/explain.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

namespace sokoscope {

namespace {

/// "Why this order?": the best plan found with each box first.
class OrderPanel : public MapPanel {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::OrderPanel)

public:
    explicit OrderPanel(Documents& documents)
        : MapPanel(documents),
          m_table(new TextTable(tr("The best plan with each box first"),
                                {tr("First"), tr("Then"), tr("Best found"), tr("Change")}, 1)),
          m_status(new SurveyStatus) {
        connect(m_table, &TextTable::rowChosen, this,
                [this](int box) { session()->part<WhatIf>().deliverFirst({box}); });
        setUp(controlColumn({m_table, m_status}, m_table), "list",
              tr("Solve a map with two boxes or more, and see here what it costs to deliver each first."));
    }

private:
    void bind(MapSession& session, QObject* scope) override {
        connect(&session.view(), &ViewState::playedPathChanged, scope, [this] { refresh(); });
        connect(&session.part<Alternatives>(), &Alternatives::changed, scope, [this] { refresh(); });
    }

    bool showState(MapSession& session) override {
        const PlayedPath* played = session.view().playedPath();
        const std::optional<Request> request = requestBehindShownPath(session);
        if (!played || !request || request->board.boxes.size() < 2)
            return false;
        auto& alternatives = session.part<Alternatives>();
        std::vector<Request> requests;
        QList<TableRow> rows;
        const QList<int> shownOrder = deliveryOrder(played->chapters());
        for (int box = 0; box < request->board.boxes.size(); ++box) {
            requests.push_back(Alternatives::surveyed(withFirstBox(*request, box)));
            rows << (TableRow{{targetText(TargetKind::Box, box)}} +
                     cellsOf(alternatives.bestFor(requests.back()), played->frames()));
        }
        alternatives.want(Alternatives::Topic::Order, requests);
        m_table->setRows(rows);
        m_table->showRow(shownOrder.isEmpty() ? std::nullopt : std::optional(shownOrder.first()));
        m_status->showState(alternatives, alternatives.pending(Alternatives::Topic::Order),
                            tr("Changes are from “%1”. Click a row to see both plans.").arg(played->name()));
        return true;
    }

    static QList<int> deliveryOrder(const std::vector<Chapter>& chapters) {
        QList<int> boxes;
        for (const Chapter& chapter : chapters)
            if (chapter.kind == ChapterKind::Deliver)
                boxes << chapter.box.value_or(0);
        return boxes;
    }

    static TableRow cellsOf(const std::optional<Solved>& solved, const Frames& shown) {
        if (!solved)
            return {{}, {"…", TextTone::Muted}};
        const Request& request = solved->request;
        const Result& result = solved->result;
        if (!result.plan)
            return {{},
                    {.text = outcomeText(request, result),
                     .tone = TextTone::Warning,
                     .toolTip = reasonText(request, result)}};
        QStringList later;
        for (const int box :
             deliveryOrder(
                 playPlan(PathSource::Candidate, {}, request, result.recognition, &*result.plan).chapters())
                 .mid(1))
            later << boxName(box);
        const double extra =
            figureOf(result.cost(), request.ranking) - figureOf(shown.outcome().cost, request.ranking);
        const TableCell change{signedText(extra, request.ranking.objective == Objective::Time ? 1 : 0),
                               extra < 0 ? TextTone::Good : TextTone::Plain, extra};
        return {{later.join(' '), TextTone::Muted},
                {.text = outcomeText(request, result), .toolTip = proofText(request, result)},
                shown.outcome().fault ? TableCell::noNumber() : change};
    }

    TextTable* m_table;
    SurveyStatus* m_status;
};

} // namespace

void installOrderPanel(Shell& shell) {
    shell.docks().add(
        {"order", OrderPanel::tr("Order"), DockSlot::SideTop, {Workspace::Debug}, 35, "debugger.md#why"},
        new OrderPanel(shell.documents()));
}

} // namespace sokoscope
