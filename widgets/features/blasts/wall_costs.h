#pragma once

#include "document/alternatives.h"

namespace sokoscope {

/// What the shown plan would cost with the selected bomb pushed into each wall that it can reach. To select
/// one of those walls next is to ask for that plan.
class WallCosts : public QObject {
    Q_OBJECT

public:
    struct Wall {
        Cell cell;
        std::optional<Solved> best; ///< Empty until it has been tried.
        bool rough = true;          ///< A better search of it is still to come.
    };

    explicit WallCosts(MapSession& session);

    /// Empty unless a bomb that is still on the board is selected.
    std::optional<int> bomb() const { return m_bomb; }

    const std::vector<Wall>& walls() const { return m_walls; }

    /// Against the shown plan, if that solves the map and the wall has a plan that does.
    std::optional<double> extraCostOf(const Wall& wall) const;

signals:
    void changed();

private:
    void followSelection();
    void update();

    MapSession& m_session;
    Alternatives& m_alternatives;
    std::optional<int> m_bomb;
    Bitboard m_reach;
    std::vector<Wall> m_walls;
};

} // namespace sokoscope
