#include "features/track/car_plan.h"

#include "document/played_paths.h"

namespace sokoscope {

CarPlan::CarPlan(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::playedPathChanged, this, &CarPlan::followShownPath);
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        // A plan outlives a change of the return, which is often what a run shows to be needed.
        const std::optional<Board> board = judgedBoard(m_session);
        for (std::optional<PlayedPath>* plan : {&m_latest, &m_chosen})
            if (*plan && (*plan)->frames().start() != board)
                plan->reset();
        m_awaitsPlan |= !m_chosen && m_takesLogged;
    });
    followShownPath();
}

void CarPlan::followShownPath() {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || played->run() || played->frames().lastStep() == 0 ||
        (played->frames().start() != judgedBoard(m_session) &&
         played->frames().start() != m_session.document().board()))
        return;
    m_latest = *played;
    if (m_awaitsPlan && (played->source() == PathSource::Planner || played->source() == PathSource::Pasted)) {
        m_chosen = m_latest;
        emit changed();
    }
}

void CarPlan::chooseAfresh() {
    m_chosen = m_latest;
    m_takesLogged = true;
    m_awaitsPlan = !m_chosen;
}

void CarPlan::choose(const PlayedPath* plan) {
    m_chosen = plan ? std::optional(*plan) : std::nullopt;
    m_takesLogged = m_awaitsPlan = false;
    emit changed();
}

void CarPlan::chooseLogged() {
    m_takesLogged = true;
    emit changed();
}

} // namespace sokoscope
