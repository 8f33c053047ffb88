#include "features/diagnosis/diagnoser.h"

#include "document/pasted_path.h"
#include "document/played_paths.h"
#include "text/contest_text.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"
#include "text/story/story_text.h"

namespace sokoscope {

namespace {

/// One thread, so that a diagnosis never starves a solve, and neither the tab's time limit nor its workspace.
SolveOptions forDiagnosis(const SolveOptions& tab) {
    return {.effort = tab.effort,
            .ranking = tab.ranking,
            .scan = tab.scan,
            .threads = 1,
            .partial = tab.partial,
            .contest = tab.contest,
            .rules = tab.rules};
}

} // namespace

Diagnoser::Diagnoser(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::playedPathChanged, this, &Diagnoser::restart);
    connect(&session.view(), &ViewState::solvedChanged, this, [this] { take(m_diagnosis); });
    connect(&session.solver(), &SolveController::playRulesChanged, this, &Diagnoser::restart);
    for (JobRunner* runner : {&m_job, &m_repairJob})
        connect(runner, &JobRunner::runningChanged, this, &Diagnoser::changed);
    restart();
}

VerifyOptions Diagnoser::optionsFor(const PlayedPath& played) {
    // The planner's own plans need no second opinion, and a path by hand is not over.
    const bool inFull = played.source() == PathSource::Pasted || played.source() == PathSource::Candidate ||
                        (played.source() == PathSource::Hand && played.frames().end().allDelivered());
    VerifyOptions asked{.scans = played.recognition() != nullptr, .lostStepOnly = !inFull};
    if (const PastedPath& pasted = m_session.part<PastedPath>(); pasted.isShown()) {
        asked.trialStyle = trialStyleFor(pasted.reading()->style, !pasted.choices().style);
        asked.scans |= pasted.readsLabels();
    }
    return asked;
}

void Diagnoser::restart() {
    m_diagnosis = {};
    m_remarks.clear();
    m_job.discard();
    m_repairJob.discard();
    emit restarted();
    const PlayedPath* played = m_session.view().playedPath();
    if (!played) {
        take({});
        return;
    }
    const VerifyOptions asked = optionsFor(*played);
    const SolveOptions options = forDiagnosis(m_session.solver().options());
    take({.reads = asked.scans ? std::optional(
                                     readsOf(played->frames(), options.scanOptions(), options.ranking.robot))
                               : std::nullopt});
    if (asked.lostStepOnly && played->frames().end().allDelivered())
        return;
    const auto work = [this, played = *played, asked, options,
                       findFrame = m_session.part<PastedPath>().otherFrameFinder()](const Job& job) {
        Diagnosis found =
            verifyPath(played.frames(), asked, options, &job.stopFlag(),
                       [&](const Diagnosis& soFar) { job.post([this, soFar] { take(soFar); }); });
        if (const std::optional<Cause> cause = findFrame())
            found.causes.insert(found.causes.begin(), *cause);
        return found;
    };
    m_job.start(work, [this](const Diagnosis& diagnosis) { take(diagnosis); });
}

void Diagnoser::take(const Diagnosis& diagnosis) {
    m_diagnosis = diagnosis;
    const PlayedPath* played = m_session.view().playedPath();
    const SolveOptions& options = m_session.solver().options();
    m_remarks = played
                    ? remarksOn(played->frames(), diagnosis, m_session.view().robot(), options.contestRules())
                    : QList<PathRemark>();

    const Solved* solved = m_session.view().solved();
    if (solved && solved->result.reason && (!played || played->source() == PathSource::Planner)) {
        const Result& result = solved->result;
        const QString why = reasonText(solved->request, result);
        m_remarks = {{result.status == Status::Unsolvable ? PathRemarkKind::Lost : PathRemarkKind::Warning,
                      tr("%1. %2", "a status, then its reason").arg(nameOf(result.status), why),
                      played && !solved->partial ? std::optional(played->length()) : std::nullopt,
                      result.reason->cells}};
        if (played && solved->partial)
            m_remarks.append({PathRemarkKind::Warning,
                              partialText(*solved->partial, options.ranking.robot, options.rules),
                              played->length(), played->frames().end().boxCells()});
        else if (played && !solved->furthest.empty())
            m_remarks.append({PathRemarkKind::Note, leftOverText(solved->request, result, played->frames()),
                              played->length(), played->frames().end().boxCells()});
    }

    std::vector<TimelineMark> marks;
    for (const PathRemark& remark : std::as_const(m_remarks))
        if (remark.step && (remark.kind == PathRemarkKind::Lost || remark.kind == PathRemarkKind::Waste))
            marks.push_back({*remark.step,
                             remark.kind == PathRemarkKind::Lost ? MarkKind::Warning : MarkKind::Note,
                             remark.text});
    m_session.view().setFirstLostStep(diagnosis.winnability.firstLost);
    m_session.playhead().setExtraMarks("diagnosis", std::move(marks));
    emit changed();
}

bool Diagnoser::canRepair() const {
    const PlayedPath* played = m_session.view().playedPath();
    const std::optional<FirstLostStep>& firstLost = m_diagnosis.winnability.firstLost;
    const bool hasNoRepair = firstLost && firstLost->step == 0;
    return played && played->frames().outcome().fault && !m_diagnosis.rescan && !m_repairJob.isRunning() &&
           (!hasNoRepair || (m_session.solver().options().contest && played->givenUp().none()));
}

void Diagnoser::repair() {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || !canRepair())
        return;
    const auto work = [played = *played, options = forDiagnosis(m_session.solver().options())](
                          const Job& job) { return repairPath(played.frames(), options, &job.stopFlag()); };
    m_repairJob.start(work, [this, start = played->frames().start()](const Repair& found) {
        if (found.whole)
            showCompletion(start, tr("Repaired after step %1").arg(found.whole->kept), *found.whole);
        if (found.bestScore)
            offerBestScore(start, *found.bestScore, !found.whole);
        if (found.whole || !found.bestScore)
            emit repairEnded(found.whole ? describe(*found.whole, m_session.view().robot())
                                         : tr("No repair was found."));
    });
}

void Diagnoser::showCompletion(const Board& start, const QString& name, const Completion& completion) {
    PlayedPath played = playOnBoard(m_session, start, PathSource::Candidate, name, completion.path);
    played.setGivenUp(completion.givenUp);
    m_session.view().showPath(std::move(played), completion.kept);
}

void Diagnoser::offerBestScore(const Board& start, const Completion& best, bool showsIt) {
    std::function<void()> show;
    if (showsIt)
        showCompletion(start, tr("Best score after step %1").arg(best.kept), best);
    else
        show = [this, start, best] { offerBestScore(start, best, true); };
    const SolveOptions& options = m_session.solver().options();
    emit bestScoreFound(bestScoreText(best, start.boxes.size(), options.ranking.robot, options.rules), show);
}

void Diagnoser::reveal(const PathRemark& remark) {
    if (remark.step && m_session.view().playedPath())
        m_session.playhead().seek(*remark.step);
    m_session.view().setSpotlight(remark.cells);
}

void Diagnoser::demonstrate(const Demonstration& demonstration) {
    const PlayedPath* shown = m_session.view().playedPath();
    // A better plan keeps the route that it begins with.
    std::optional<Recognition> route;
    if (shown && shown->recognition() && demonstration.start == shown->frames().start() &&
        demonstration.path.letters.starts_with(shown->recognition()->path.view()))
        route = *shown->recognition();
    m_session.view().showPath({PathSource::Candidate, demonstration.name, demonstration.start,
                               demonstration.path.letters, m_session.returnRule(), route,
                               demonstration.path.legs},
                              demonstration.step);
}

} // namespace sokoscope
