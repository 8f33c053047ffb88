#include "features/solving/solve_report.h"

#include "shell/map_tab.h"
#include "text/contest_text.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace sokoscope {

namespace {

class SolveReport {
    Q_DECLARE_TR_FUNCTIONS(SolveReport)

public:
    static QString progressText(const SolveProgress& progress, const RobotProfile& robot) {
        const QString positions = QLocale().toString(static_cast<qulonglong>(progress.expanded));
        if (!progress.best)
            return tr("Solving: %1, %2 positions, no plan yet. Esc stops.")
                .arg(nameOf(progress.phase), positions);
        return tr("Solving: %1, %2 positions. Best so far: %3. Esc stops and keeps it.")
            .arg(nameOf(progress.phase), positions, costText(*progress.best, robot));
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
        emit tab.statusChanged((result.recognition ? tr("Solved in %1 ms: %2, recognition included. %3")
                                                   : tr("Solved in %1 ms: %2. %3 Space plays it."))
                                   .arg(time, costText(result.cost(), solved.request.ranking.robot),
                                        proofText(solved.request, result)));
        if (const std::optional<Cell> home = solved.request.returnRule.home; home && !result.plan->returned)
            tab.banners().post(notHomeBanner(tab, *home, solved.request.board.car));
    }

private:
    static Banner reasonBanner(MapTab& tab, const Solved& solved) {
        const Status status = solved.result.status;
        const bool disprovesMap = status == Status::Unsolvable && !solved.request.isNarrowed();
        QString text = (disprovesMap                    ? tr("The map has no solution. %1")
                        : status == Status::NeedsRescan ? tr("The labels must be read again. %1")
                                                        : tr("No plan was found. %1"))
                           .arg(reasonText(solved.request, solved.result));
        SolveController* solver = &tab.session().solver();
        if (solved.partial)
            text +=
                '\n' + partialText(*solved.partial, solver->options().ranking.robot, solver->options().rules);
        else if (const PlayedPath* furthest = tab.session().view().playedPath();
                 furthest && status == Status::GaveUp && !solved.furthest.empty())
            text = paragraph({text, leftOverText(solved.request, solved.result, furthest->frames())});
        const bool isLost = solved.partial ? !solved.partial->counts() : disprovesMap;
        Banner banner{solveBannerId, isLost ? Tone::Danger : Tone::Warning, text};
        if (status == Status::GaveUp && solved.result.reason->code != ReasonCode::Cancelled)
            banner.buttons.push_back({tr("Search harder"), [solver] {
                                          solver->setOptions(withMoreEffort(solver->options()));
                                          solver->solve();
                                      }});
        return banner;
    }

    /// First all the memory and the next effort, and past the greatest ever more time.
    static SolveOptions withMoreEffort(SolveOptions options) {
        constexpr double minute = 60;
        if (options.effort == Effort::Deep && options.profile == Profile::Full)
            options.timeLimitSeconds = std::clamp(2 * options.timeLimitSeconds, minute, minute * minute);
        options.effort = options.effort == Effort::Quick ? Effort::Normal : Effort::Deep;
        options.profile = Profile::Full;
        return options;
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
        emit tab.statusChanged(SolveReport::progressText(progress, tab.session().view().robot()));
    });
    QObject::connect(solver, &SolveController::finished, &tab, [&tab] {
        if (const Solved* solved = tab.session().view().solved())
            SolveReport::reportResult(tab, *solved);
    });
    QObject::connect(solver, &SolveController::playRulesChanged, &tab, [&tab] {
        const Solved* solved = tab.session().view().solved();
        if (!solved)
            tab.banners().dismiss(solveBannerId);
        else if (solved->partial)
            SolveReport::reportResult(tab, *solved);
    });
    QObject::connect(&tab.document(), &MapDocument::puzzleChanged, &tab, [&tab] {
        tab.banners().dismiss(solveBannerId);
        emit tab.statusChanged({});
    });
}

} // namespace sokoscope
