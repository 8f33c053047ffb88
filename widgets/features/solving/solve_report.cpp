#include "features/solving/solve_report.h"

#include "shell/map_tab.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QLocale>

namespace sokoscope {

namespace {

class SolveReport {
    Q_DECLARE_TR_FUNCTIONS(SolveReport)

public:
    static QString progressText(const SolveProgress& progress) {
        const QString positions = QLocale().toString(static_cast<qulonglong>(progress.expanded));
        if (!progress.best)
            return tr("Solving: %1, %2 positions, no plan yet. Esc stops.")
                .arg(nameOf(progress.phase), positions);
        return tr("Solving: %1, %2 positions. Best so far: %3. Esc stops and keeps it.")
            .arg(nameOf(progress.phase), positions, turnsAndStepsText(*progress.best));
    }

    static void reportResult(MapTab& tab, const Solved& solved) {
        const Result& result = solved.result;
        tab.banners().dismiss(solveBannerId); // A better plan may follow the first outcome.
        if (!result.plan) {
            emit tab.statusChanged(nameOf(result.status));
            if (result.reason)
                tab.banners().post(reasonBanner(tab, solved));
            return;
        }
        const QString time = QLocale().toString(solved.milliseconds, 'f', solved.milliseconds < 10 ? 1 : 0);
        emit tab.statusChanged(tr("Solved in %1 ms: %2. %3 Space plays it.")
                                   .arg(time, turnsAndStepsText(result.cost()), proofText(result)));
        if (const std::optional<Cell> home = solved.request.returnRule.home; home && !result.plan->returned)
            tab.banners().post(notHomeBanner(tab, *home, solved.request.board.car));
    }

private:
    static Banner reasonBanner(MapTab& tab, const Solved& solved) {
        const Status status = solved.result.status;
        const QString text = status == Status::Unsolvable    ? tr("The map has no solution. %1")
                             : status == Status::NeedsRescan ? tr("The labels must be read again. %1")
                                                             : tr("No plan was found. %1");
        Banner banner{solveBannerId, status == Status::Unsolvable ? Tone::Danger : Tone::Warning,
                      text.arg(reasonText(solved.request, solved.result))};
        SolveController* solver = &tab.session().solver();
        if (solved.result.reason->code == ReasonCode::BudgetSpent && solver->options().effort != Effort::Deep)
            banner.buttons.push_back({tr("Search deeper"), [solver] {
                                          SolveOptions options = solver->options();
                                          options.effort = Effort::Deep;
                                          solver->setOptions(options);
                                          solver->solve();
                                      }});
        return banner;
    }

    static Banner notHomeBanner(MapTab& tab, Cell home, Cell start) {
        Banner banner{solveBannerId, Tone::Warning,
                      tr("This plan delivers every box, but none was found that also returns to %1.")
                          .arg(cellText(home))};
        if (home != start)
            banner.buttons.push_back({tr("Return to the start instead"), [&tab] {
                                          MapFile map = tab.document().map();
                                          map.returnSetting.target = ReturnSetting::Target::Start;
                                          tab.document().edit(tr("Return to the start"), map);
                                          tab.solve();
                                      }});
        return banner;
    }
};

} // namespace

void reportSolves(MapTab& tab) {
    const SolveController* solver = &tab.session().solver();
    QObject::connect(solver, &SolveController::started, &tab, [&tab] {
        tab.banners().dismiss(solveBannerId);
        emit tab.statusChanged(SolveReport::tr("Solving…"));
    });
    QObject::connect(solver, &SolveController::progressed, &tab, [&tab](const SolveProgress& progress) {
        emit tab.statusChanged(SolveReport::progressText(progress));
    });
    QObject::connect(solver, &SolveController::finished, &tab, [&tab] {
        if (const Solved* solved = tab.session().view().solved())
            SolveReport::reportResult(tab, *solved);
    });
    QObject::connect(&tab.document(), &MapDocument::puzzleChanged, &tab, [&tab] {
        tab.banners().dismiss(solveBannerId);
        emit tab.statusChanged({});
    });
}

} // namespace sokoscope
