#include "features/pairings/pairing_ranker.h"

#include "analysis/whole_path.h"
#include "text/messages.h"

namespace sokoscope {

PairingRanker::PairingRanker(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::solvedChanged, this, [this] {
        if (!m_adopted || m_session.view().solved() != m_adopted.get())
            forget();
    });
    connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
        if (std::exchange(m_chosen, std::nullopt))
            emit changed();
    });
}

void PairingRanker::forget() {
    m_job.discard();
    m_asked = false;
    m_candidates.clear();
    m_adopted.reset();
    m_chosen.reset();
    emit changed();
}

void PairingRanker::setCount(int count) {
    if (std::exchange(m_count, count) != count)
        forget();
}

void PairingRanker::rank() {
    const Solved* solved = m_session.view().solved();
    if (!solved || std::exchange(m_asked, true))
        return;
    m_job.start([options = m_session.solver().options(), solved = *solved, count = m_count](
                    const Job& job) { return rankCandidates(solved, count, options, &job.stopFlag()); },
                [this](RankedCandidates ranked) {
                    m_candidates = std::move(ranked.candidates);
                    if (ranked.adopted) {
                        m_adopted = std::make_shared<const Solved>(ranked.solved);
                        m_session.solver().finishWith(m_adopted);
                    }
                    emit changed();
                });
    emit changed();
}

PathCost PairingRanker::costOf(const Plan& plan) const {
    return wholeCost(m_session.view().solved()->result.recognition, plan);
}

QString PairingRanker::reasonOf(const Candidate& candidate) const {
    const Solved& solved = *m_session.view().solved();
    return reasonText(candidate, solved.request, solved.result);
}

void PairingRanker::choose(int index) {
    const Solved& solved = *m_session.view().solved();
    const Candidate& candidate = m_candidates[index];
    PlayedPath played =
        playPlan(PathSource::Pairing, tr("Pairing %1").arg(pairingText(candidate.pairing)), solved.request,
                 solved.result.recognition, candidate.plan ? &*candidate.plan : nullptr);
    // Every candidate shares the route, so each is shown from where that ends.
    const int position = played.frames().recognitionEnd();
    m_session.view().showPath(std::move(played), position);
    m_session.view().setSpotlight(candidate.reason ? candidate.reason->cells : Bitboard());
    m_chosen = index;
    emit changed();
}

void PairingRanker::pin(int box, int exit) {
    SolveOptions options = m_session.solver().options();
    for (auto& pinned : options.pins)
        if (pinned == exit)
            pinned.reset();
    options.pins[box] = exit;
    m_session.solver().setOptions(options);
}

void PairingRanker::clearPins() {
    SolveOptions options = m_session.solver().options();
    options.pins = {};
    m_session.solver().setOptions(options);
}

} // namespace sokoscope
