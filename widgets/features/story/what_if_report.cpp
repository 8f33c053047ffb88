#include "document/what_if.h"
#include "features/story/story_feature.h"
#include "planner/mission.h"
#include "shell/shell.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

namespace sokoscope {

namespace {

constexpr auto whatIfBannerId = "whatIf";

struct WhatIfReport {
    Q_DECLARE_TR_FUNCTIONS(WhatIfReport)

public:
    static QString planText(const QString& question, const Solved& solved,
                            const std::optional<PathCost>& before) {
        const Ranking& ranking = solved.request.ranking;
        const QString outcome = outcomeText(solved.request, solved.result);
        if (!before)
            return tr("With %1: %2.").arg(question, outcome);
        const double extra = figureOf(solved.result.cost(), ranking) - figureOf(*before, ranking);
        if (extra == 0)
            return tr("With %1: %2, as before.").arg(question, outcome);
        return (extra > 0 ? tr("With %1: %2, which is %3 more.") : tr("With %1: %2, which is %3 less."))
            .arg(question, outcome, figureText(std::abs(extra), ranking.objective));
    }

    static Banner noPlanBanner(WhatIf& whatIf, const QString& question, const Solved& solved) {
        const Result& result = solved.result;
        const QString why = describe(result.reason.value_or(Reason{}), reasonBoard(solved.request, result));
        Banner banner{whatIfBannerId, Tone::Warning, tr("With %1: %2").arg(question, why)};
        if (const Effort effort = solved.request.budget.effort;
            result.status == Status::GaveUp && effort != Effort::Deep)
            banner.buttons.push_back({tr("Search harder"), [&whatIf, effort] {
                                          whatIf.askAgain(effort == Effort::Quick ? Effort::Normal
                                                                                  : Effort::Deep);
                                      }});
        return banner;
    }
};

} // namespace

void reportWhatIfs(MapTab& tab, Shell& shell) {
    WhatIf& whatIf = tab.session().part<WhatIf>();
    QObject::connect(&whatIf, &WhatIf::asked, &tab, [&tab, &whatIf](const QString& question) {
        tab.banners().post({whatIfBannerId,
                            Tone::Info,
                            WhatIfReport::tr("Solving with %1…").arg(question),
                            {{WhatIfReport::tr("Cancel"), [&whatIf] { whatIf.cancel(); }}}});
    });
    QObject::connect(&whatIf, &WhatIf::answered, &tab,
                     [&tab, &shell, &whatIf](const QString& question, const Solved& solved,
                                             const std::optional<PathCost>& before) {
                         if (!solved.result.plan) {
                             tab.banners().post(WhatIfReport::noPlanBanner(whatIf, question, solved));
                             return;
                         }
                         tab.banners().post({whatIfBannerId,
                                             Tone::Info,
                                             WhatIfReport::planText(question, solved, before),
                                             {{WhatIfReport::tr("Where they differ"),
                                               [&shell] { shell.docks().setWorkspace(Workspace::Compare); }},
                                              {WhatIfReport::tr("Back"), [&whatIf] { whatIf.goBack(); }}}});
                     });
    QObject::connect(&tab.document(), &MapDocument::puzzleChanged, &tab,
                     [&tab] { tab.banners().dismiss(whatIfBannerId); });
}

} // namespace sokoscope
