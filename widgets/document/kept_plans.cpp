#include "document/kept_plans.h"

#include "document/played_paths.h"
#include "formats/input_limits.h"
#include "formats/maps/saved_plan.h"
#include "text/messages.h"

namespace sokoscope {

KeptPlans::KeptPlans(MapSession& session) : m_session(session) {
    connect(&session.document(), &MapDocument::plansChanged, this, &KeptPlans::judge);
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        m_job.discard();
        m_tried.clear();
        judge();
    });
    connect(&session.solver(), &SolveController::playRulesChanged, this, &KeptPlans::playAgain);
    judge();
}

void KeptPlans::judge() {
    m_plans = saved();
    m_playedPaths.clear();
    if (const std::optional<Board> board = judgedBoard(m_session)) {
        for (const SavedPlan& plan : saved())
            m_playedPaths.push_back(playOnMap(m_session, PathSource::Candidate, plan.name,
                                              givenPathOf(plan, *board, m_session.returnRule())));
        for (const PlayedPath& played : m_tried) {
            m_plans << savedPlanOf(played.name(), givenPathOf(played), m_session.view().robot());
            m_playedPaths.push_back(played);
        }
    }
    emit changed();
}

void KeptPlans::playAgain() {
    ViewState& view = m_session.view();
    const auto shownIndex = [&] {
        return std::ranges::find_if(
                   m_playedPaths,
                   [&](const PlayedPath& played) { return isSamePlayedPath(&played, view.playedPath()); }) -
               m_playedPaths.begin();
    };
    const auto index = shownIndex();
    for (PlayedPath& played : m_tried)
        if (const Board start = played.frames().start();
            played.frames().returnRule() != m_session.returnRuleOn(start))
            played = playOnBoard(m_session, start, played.source(), played.name(), givenPathOf(played));
    judge();
    // A comparison has shown its own by now.
    if (index < std::ssize(m_playedPaths) && shownIndex() == std::ssize(m_playedPaths))
        view.replacePath(m_playedPaths[index], view.playhead().position());
}

std::optional<int> KeptPlans::indexOf(const PlayedPath& played) const {
    const auto found = std::ranges::find_if(m_playedPaths, [&](const PlayedPath& listed) {
        return listed.name() == played.name() && listed.frames().path() == played.frames().path() &&
               listed.frames().legs() == played.frames().legs() &&
               listed.frames().start() == played.frames().start();
    });
    return found == m_playedPaths.end() ? std::nullopt
                                        : std::optional(static_cast<int>(found - m_playedPaths.begin()));
}

void KeptPlans::tryBeside(const std::optional<PlayedPath>& base, const PlayedPath& candidate) {
    constexpr std::size_t mostTried = 12;
    if (m_tried.size() + 2 > mostTried) {
        m_tried.erase(m_tried.begin(), m_tried.begin() + 2);
        judge();
    }
    QList<int> pair;
    for (const std::optional<PlayedPath>& played : {base, std::optional(candidate)}) {
        if (played && !indexOf(*played)) {
            m_tried.push_back(*played);
            judge();
        }
        if (const std::optional<int> index = played ? indexOf(*played) : std::nullopt;
            index && !pair.contains(*index))
            pair << *index;
    }
    if (pair.size() > 1)
        emit comparisonRequested(pair, pair.last());
    else
        m_session.view().showPath(candidate);
}

void KeptPlans::show(int index) {
    if (index >= std::ssize(m_playedPaths))
        return;
    const PlayedPath& played = m_playedPaths[index];
    m_session.view().showPath(played, played.frames().outcome().fault ? played.length() : 0);
}

void KeptPlans::showAll() {
    if (m_playedPaths.size() > 1)
        emit comparisonRequested({}, 0);
    else
        show(0);
}

QStringList KeptPlans::brokenNames() const {
    QStringList names;
    for (int index = 0; index < std::ssize(m_playedPaths) && isSaved(index); ++index)
        if (m_playedPaths[index].frames().outcome().fault)
            names << m_playedPaths[index].name();
    return names;
}

QString KeptPlans::unusedName(const QString& wanted) const {
    QString name = wanted;
    for (int copy = 2; std::ranges::find(saved(), name, &SavedPlan::name) != saved().end(); ++copy)
        name = tr("%1 (%2)", "a name, made distinct by a number").arg(wanted, QString::number(copy));
    return name;
}

Expected<int> KeptPlans::keep(const PlayedPath& played) {
    if (saved().size() >= maxSavedPlans)
        return Failure{tr("A map can keep at most %1 plans.").arg(maxSavedPlans)};
    if (played.frames().start() != judgedBoard(m_session) &&
        played.frames().start() != m_session.document().board())
        return Failure{tr("This drive is on another board than the map, so it cannot be kept with it.")};
    std::erase_if(m_tried, [&](const PlayedPath& tried) { return isSamePlayedPath(&tried, &played); });
    m_session.document().editPlans(
        tr("Keep Plan"),
        saved() + QList<SavedPlan>{
                      savedPlanOf(unusedName(played.name()), givenPathOf(played), m_session.view().robot())});
    return static_cast<int>(saved().size()) - 1;
}

Expected<int> KeptPlans::keepShownPath() {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || played->frames().path().empty())
        return Failure{tr("There is no plan to keep yet. Solve, paste a path or drive by hand.")};
    return keep(PlayedPath(*played));
}

void KeptPlans::keepBestFor(Objective objective) {
    const std::optional<Board>& board = m_session.document().board();
    if (!board)
        return;
    SolveOptions options = m_session.solver().options();
    options.ranking.objective = objective;
    options.timeLimitSeconds = 0; // Cancel does not reach this job.
    const auto work = [board = *board, returnRule = m_session.document().returnRule(), options](
                          const Job& job) { return solveMap(board, returnRule, options, &job.stopFlag()); };
    m_job.start(work, [this](const Solved& solved) {
        const Request& request = solved.request;
        const Result& result = solved.result;
        if (!result.plan) {
            emit reported(reasonText(request, result));
            return;
        }
        const Expected<int> kept = keep(playPlan(PathSource::Candidate, nameOf(request.ranking.objective),
                                                 request, result.recognition, &*result.plan));
        emit reported(kept ? tr("Kept as “%1”.").arg(plans()[*kept].name) : kept.error());
    });
    emit changed();
}

void KeptPlans::rename(int index, const QString& name) {
    const QString wanted = name.simplified();
    if (!isSaved(index) || wanted.isEmpty() || wanted == plans()[index].name)
        return;
    QList<SavedPlan> renamed = saved();
    renamed[index].name = unusedName(wanted);
    m_session.document().editPlans(tr("Rename Plan"), renamed);
}

void KeptPlans::remove(int index) {
    if (!isSaved(index)) {
        m_tried.erase(m_tried.begin() + (index - saved().size()));
        judge();
        return;
    }
    QList<SavedPlan> rest = saved();
    rest.removeAt(index);
    m_session.document().editPlans(tr("Remove Plan"), rest);
}

} // namespace sokoscope
