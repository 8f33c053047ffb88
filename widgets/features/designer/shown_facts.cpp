#include "features/designer/shown_facts.h"

#include "document/map_session.h"

namespace sokoscope {

const MapFacts* ShownFacts::facts() {
    if (const std::optional<Board> shown = m_session.shownBoard(); shown != m_board) {
        m_board = shown;
        m_afterBlast.clear();
        m_facts = shown ? std::optional<MapFacts>(*shown) : std::nullopt;
    }
    return m_facts ? &*m_facts : nullptr;
}

const TurnsByCell& ShownFacts::turnsAfterOneBlast(int box) {
    const MapFacts* shown = facts();
    if (!m_afterBlast.contains(box))
        m_afterBlast[box] = shown->turnsAfterOneBlast(box);
    return m_afterBlast[box];
}

} // namespace sokoscope
