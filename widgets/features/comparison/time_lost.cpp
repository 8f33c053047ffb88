#include "document/played_paths.h"
#include "features/comparison/comparison.h"
#include "features/comparison/comparison_feature.h"
#include "shell/shell.h"
#include "text/cost_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

#include <cmath>

namespace sokoscope {

namespace {

constexpr auto timeLostBannerId = "timeLost";

/// Solves for the least time under the rules of the path that is shown, and puts the two side by side.
class TimeLost : public QObject {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::TimeLost)

public:
    explicit TimeLost(MapSession& session) : m_session(session) {
        connect(&session.document(), &MapDocument::puzzleChanged, this, [this] { end(); });
        connect(&session.solver(), &SolveController::playRulesChanged, this, [this] { end(); });
    }

    void start(BannerStack& banners, const std::function<void()>& raiseDifferences) {
        std::optional<Request> request = requestBehindShownPath(m_session);
        const PlayedPath* shown = m_session.view().playedPath();
        if (!request || !shown)
            return;
        request->ranking = {Objective::Time, robot()};
        request->pins = {};
        request->constraints = {};
        m_banners = &banners;
        m_job.start(
            [request = *request, options = m_session.solver().options()](const Job& job) {
                SolveRunner runner(options.runnerOptions(&job.stopFlag()));
                return solveMap(request, runner);
            },
            [this, theirs = *shown, raiseDifferences](const Solved& solved) {
                if (show(theirs, solved))
                    raiseDifferences();
            });
        banners.post({timeLostBannerId,
                      Tone::Info,
                      tr("Solving for the least time…"),
                      {{tr("Cancel"), [this] { end(); }}}});
    }

private:
    const RobotProfile& robot() const { return m_session.view().robot(); }

    void end() {
        m_job.discard();
        if (m_banners)
            m_banners->dismiss(timeLostBannerId);
    }

    bool show(const PlayedPath& theirs, const Solved& solved) {
        const Result& result = solved.result;
        if (!result.plan) {
            m_banners->post(
                {timeLostBannerId, Tone::Warning,
                 tr("There is no plan to compare with. %1").arg(reasonText(solved.request, result))});
            return false;
        }
        const PlayedPath ours = playPlan(PathSource::Candidate, tr("Sokoscope's plan"), solved.request,
                                         result.recognition, &*result.plan);
        m_session.part<KeptPlans>().tryBeside(ours, theirs);
        QStringList sentences{totalText(theirs, ours)};
        if (const Replay& outcome = theirs.frames().outcome();
            !outcome.fault && outcome.cost.seconds(robot()) > result.cost().seconds(robot()))
            sentences << showWorstChapter();
        if (!theirs.recognition() && theirs.frames().start().hasLabels())
            sentences << tr("Both take the labels as known.");
        sentences.removeAll(QString());
        m_banners->post({timeLostBannerId, Tone::Info, paragraph(sentences)});
        return true;
    }

    QString totalText(const PlayedPath& theirs, const PlayedPath& ours) const {
        const PathCost& own = theirs.frames().outcome().cost;
        const PathCost& best = ours.frames().outcome().cost;
        if (theirs.frames().outcome().fault)
            return tr("“%1” does not solve the map. Sokoscope's plan does, in %2.")
                .arg(theirs.name(), secondsText(best.seconds(robot())));
        const double lost = own.seconds(robot()) - best.seconds(robot());
        if (std::abs(lost) < leastSeconds)
            return tr("“%1” is as fast as Sokoscope's plan.").arg(theirs.name());
        QStringList parts;
        for (const TimePart& part : partsOf((own - best).split(robot())))
            if (std::abs(part.seconds) >= leastSeconds)
                parts
                    << tr("%1 %2 s", "driving +1.5 s").arg(part.name.toLower(), signedText(part.seconds, 1));
        return (lost > 0 ? tr("“%1” loses %2 against Sokoscope's plan: %3.")
                         : tr("“%1” is %2 faster than Sokoscope's plan: %3."))
            .arg(theirs.name(), secondsText(std::abs(lost)),
                 parts.join(tr(", ", "between the items of a list")));
    }

    /// Takes both boards to the job at which the second plan loses most, and names it.
    QString showWorstChapter() {
        Comparison& comparison = m_session.part<Comparison>();
        const std::vector<PlayedPath>& plans = comparison.playedPaths();
        if (!comparison.isShown() || plans.size() != 2)
            return {};
        const auto lossIn = [&](const AlignedChapters& row) {
            const auto seconds = [&](std::size_t plan) {
                const std::optional<int> index = row.chapters[plan];
                return index ? plans[plan].chapters()[*index].cost.seconds(robot()) : 0;
            };
            return seconds(1) - seconds(0);
        };
        const auto worst = std::ranges::max_element(comparison.alignment(), {}, lossIn);
        if (worst == comparison.alignment().end() || lossIn(*worst) < leastSeconds)
            return {};
        QString text = tr("It loses most, %1, at “%2”.")
                           .arg(secondsText(lossIn(*worst)),
                                titleOf(plans[1].chapters()[worst->chapters[1].value_or(0)]));
        comparison.showAlignedRow(static_cast<int>(worst - comparison.alignment().begin()));
        return text;
    }

    /// Less would be shown as 0.0 s.
    static constexpr double leastSeconds = 0.05;

    MapSession& m_session;
    QPointer<BannerStack> m_banners;
    JobRunner m_job{m_session.jobs()};
};

} // namespace

void installTimeLost(Shell& shell, const QWidget* differences) {
    shell.actions().add(
        MenuPlace::Compare,
        {SharedAction::CompareWithPlanner,
         TimeLost::tr("Compare with the &Planner"),
         TimeLost::tr("See how many seconds this path loses against Sokoscope's plan, and where"),
         "compare",
         {},
         Needs::Path},
        [&shell, differences] {
            MapTab* tab = shell.documents().currentMapTab();
            tab->session().part<TimeLost>().start(tab->banners(), [&shell, differences, tab] {
                if (shell.documents().currentTab() == tab)
                    shell.docks().raise(differences);
            });
        });
}

} // namespace sokoscope
