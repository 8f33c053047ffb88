#pragma once

#include "analysis/design/map_facts.h"

#include <QObject>

#include <map>

namespace sokoscope {

class MapSession;

/// A session's part that keeps the facts of the position on the canvas, worked out when first asked for.
class ShownFacts : public QObject {
    Q_OBJECT

public:
    explicit ShownFacts(MapSession& session) : m_session(session) {}

    /// Null while the map has faults.
    const MapFacts* facts();

    /// Of a box of `facts()`.
    const TurnsByCell& turnsAfterOneBlast(int box);

private:
    MapSession& m_session;
    std::optional<Board> m_board;
    std::optional<MapFacts> m_facts;
    std::map<int, TurnsByCell> m_afterBlast;
};

} // namespace sokoscope
