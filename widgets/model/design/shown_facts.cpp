#include "model/design/shown_facts.h"

#include "model/map_session.h"

namespace sokoscope {

const MapFacts* ShownFacts::facts() {
    if (const std::optional<Board> shown = m_session.shownBoard(); shown != m_board) {
        m_board = shown;
        m_facts = shown ? std::optional<MapFacts>(*shown) : std::nullopt;
    }
    return m_facts ? &*m_facts : nullptr;
}

} // namespace sokoscope
