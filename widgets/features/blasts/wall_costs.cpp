#include "features/blasts/wall_costs.h"

#include "document/played_paths.h"
#include "document/what_if.h"
#include "planner/board_facts.h"
#include "tasks/explain.h"
#include "text/cost_text.h"

namespace sokoscope {

WallCosts::WallCosts(MapSession& session) : m_session(session), m_alternatives(session.part<Alternatives>()) {
    const ViewState* view = &session.view();
    connect(view, &ViewState::selectionChanged, this, &WallCosts::followSelection);
    connect(view, &ViewState::playedPathChanged, this, &WallCosts::update);
    connect(view, &ViewState::modeChanged, this, &WallCosts::update);
    connect(view, &ViewState::chapterChanged, this, &WallCosts::update);
    connect(&m_alternatives, &Alternatives::changed, this, &WallCosts::update);
}

void WallCosts::followSelection() {
    const Selection selection = m_session.view().selection();
    const bool picksWall = m_session.view().mode() == Mode::Replay &&
                           selection.kind == Selection::Kind::Cell && m_reach.has(selection.cell);
    const std::optional<int> bomb = picksWall ? m_bomb : std::nullopt;
    update();
    if (bomb)
        m_session.part<WhatIf>().ruleBomb(*bomb, {BombRule::Kind::Blast, selection.cell});
}

void WallCosts::update() {
    const bool hadBomb = m_bomb.has_value();
    m_bomb = m_session.view().selection().numberOf(Selection::Kind::Bomb);
    const std::optional<Board> board = m_bomb ? m_session.shownBoard() : std::nullopt;
    if (!m_bomb || !board || *m_bomb >= board->bombs.size() || !board->bombs[*m_bomb].present)
        m_bomb.reset();
    if (!m_bomb && !hadBomb)
        return;
    m_reach = m_bomb && board ? wallsInReach(*board, *m_bomb) : Bitboard();
    m_walls.clear();

    // First a quick solve of every wall, and then a proper one, the most promising first.
    const bool surveys = m_session.shownPath() && m_session.view().mode() == Mode::Replay;
    const std::optional<Request> base = surveys ? requestBehindShownPath(m_session) : std::nullopt;
    std::vector<Request> requests;
    std::vector<std::pair<Score, Request>> proper;
    for (const Cell cell : m_reach) {
        Wall& wall = m_walls.emplace_back(Wall{cell});
        if (!base || !m_bomb)
            continue;
        const Request request =
            Alternatives::surveyed(withBombRule(*base, *m_bomb, {BombRule::Kind::Blast, cell}));
        requests.push_back(request);
        requests.back().budget = {Effort::Quick};
        wall.best = m_alternatives.bestFor(request);
        wall.rough =
            !m_alternatives.has(request) && !(wall.best && wall.best->result.status == Status::Unsolvable);
        if (wall.rough && request != requests.back())
            proper.emplace_back(wall.best && wall.best->result.plan
                                    ? request.ranking.score(wall.best->result.cost())
                                    : std::numeric_limits<Score>::max(),
                                request);
    }
    std::ranges::stable_sort(proper, {}, &std::pair<Score, Request>::first);
    for (const auto& [score, request] : proper)
        requests.push_back(request);
    m_alternatives.want(Alternatives::Topic::Walls, requests);
    emit changed();
}

std::optional<double> WallCosts::extraCostOf(const Wall& wall) const {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || played->frames().outcome().fault || !wall.best || !wall.best->result.plan)
        return std::nullopt;
    const Ranking& ranking = wall.best->request.ranking;
    return figureOf(wall.best->result.cost(), ranking) - figureOf(played->frames().outcome().cost, ranking);
}

} // namespace sokoscope
