#include "document/solve_controller.h"

#include "analysis/diagnosis/reads.h"
#include "analysis/whole_path.h"
#include "document/solve_relay.h"
#include "planner/labels.h"

namespace sokoscope {

PlayedPath playPlan(PathSource source, const QString& name, const Request& request,
                    const std::optional<Recognition>& recognition, const Plan* plan) {
    PlayedPath played(source, name, recoverLabels(request.board).board, wholePath(recognition, plan),
                      request.returnRule, recognition, wholeLegs(request.board.car, recognition, plan));
    played.setRequest(request);
    return played;
}

SolveController::SolveController(MapDocument& document, ViewState& view, const JobGroup& jobs)
    : m_document(document), m_view(view), m_job(jobs) {}

void SolveController::setOptions(const SolveOptions& options) {
    const SolveOptions before = std::exchange(m_options, options);
    m_view.setRobot(options.ranking.robot);
    if (before.contest != options.contest)
        dropResult();
    if (before != options)
        emit optionsChanged();
    if (before.scan != options.scan || before.ranking.robot != options.ranking.robot ||
        before.contest != options.contest || before.rules != options.rules)
        emit playRulesChanged();
}

void SolveController::dropResult() {
    m_job.discard();
    if (const PlayedPath* played = m_view.playedPath();
        played && (played->source() == PathSource::Planner || played->source() == PathSource::Pairing)) {
        m_view.setMode(Mode::Edit);
        m_view.clearPath();
    }
    m_view.setSolved(nullptr);
    m_view.setSpotlight({});
}

std::optional<Request> SolveController::request() const {
    const std::optional<Board>& board = m_document.board();
    return board ? std::optional(m_options.requestFor(*board, m_document.returnRule())) : std::nullopt;
}

void SolveController::solve() {
    const std::optional<Request> asked = request();
    if (!asked)
        return;
    m_showedPlan = false;
    m_view.setSpotlight({});
    m_view.setSolved(nullptr);

    const auto shared = std::make_shared<const Request>(*asked);
    const SolveRelay::Receivers receivers{
        [this](const SolveProgress& progress) { emit progressed(progress); },
        [this, shared](const std::optional<Recognition>& route, const Plan& plan) {
            show(*shared, route, &plan);
        }};
    const auto observer =
        std::make_shared<std::shared_ptr<Observer>>(m_observerFactory ? m_observerFactory(*shared) : nullptr);

    const auto work = [shared, receivers, observer, options = m_options](const Job& job) {
        SolveRelay relay(job, receivers, std::move(*observer));
        Solved solved = solveMap(shared->board, shared->returnRule, options, &job.stopFlag(), &relay);
        solved.furthest = relay.furthest();
        return std::make_shared<const Solved>(std::move(solved));
    };
    m_job.start(work, [this](const std::shared_ptr<const Solved>& solved) { finishWith(solved); });
    emit started();
}

void SolveController::finishWith(const std::shared_ptr<const Solved>& solved) {
    const Result& result = solved->result;
    if (solved->partial)
        showBestScore(solved->request, *solved->partial);
    else if (result.status == Status::GaveUp && !solved->furthest.empty())
        showFurthest(*solved);
    else
        show(solved->request, result.recognition, result.plan ? &*result.plan : nullptr);
    m_view.setSolved(solved);
    if (result.reason && !solved->partial)
        m_view.setSpotlight(result.reason->cells);
    emit finished();
}

void SolveController::showBestScore(const Request& request, const PartialPlan& partial) {
    PlayedPath played =
        playPlan(PathSource::Planner, tr("Best score"), request, partial.recognition, &partial.plan);
    played.setGivenUp(partial.givenUp);
    m_view.showPath(std::move(played));
    m_view.setMode(Mode::Replay);
}

void SolveController::showFurthest(const Solved& solved) {
    const Request& request = solved.request;
    const Board start = recoverLabels(request.board).board;
    std::optional<Recognition> route = solved.result.recognition;
    const std::string path = wholePath(route, nullptr) + solved.furthest;
    if (request.scan && !route)
        route = asRoute({start, path}, *request.scan, request.ranking.robot);
    PlayedPath played(PathSource::Planner, tr("Furthest position"), start, path, request.returnRule, route);
    played.setRequest(request);
    const int end = played.length();
    m_view.showPath(std::move(played), end);
    m_view.setMode(Mode::Replay);
}

void SolveController::show(const Request& request, const std::optional<Recognition>& recognition,
                           const Plan* plan) {
    const PlayedPath* shown = m_view.playedPath();
    const bool showsOurs = shown && shown->source() == PathSource::Planner;
    if (!plan && (!recognition || recognition->path.empty())) {
        if (showsOurs)
            m_view.clearPath();
        return;
    }
    PlayedPath played = playPlan(PathSource::Planner, plan ? tr("Best found") : tr("Recognition route"),
                                 request, recognition, plan);
    if (!std::exchange(m_showedPlan, true)) {
        // Without a plan, the route's end is what there is to see.
        const int position = plan ? 0 : played.length();
        m_view.showPath(std::move(played), position);
        m_view.setMode(Mode::Replay);
    } else if (showsOurs && (shown->frames().path() != played.frames().path() ||
                             shown->frames().legs() != played.frames().legs())) {
        // Whoever has turned to another path or mode since the first plan is left there.
        m_view.replacePath(std::move(played));
    }
}

} // namespace sokoscope
