#pragma once

#include "analysis/track/pose.h"
#include "rules/replay.h"

#include <string>

namespace sokoscope {

/// Turns a car's places into grid steps as they come, and plays them by the plain replay.
class CellWalk {
public:
    /// More would be no drive of a car, and no path may be longer.
    static constexpr int mostSteps = 100'000;

    CellWalk(const Board& start, const ReturnRule& returnRule)
        : m_board(start), m_returnRule(returnRule), m_cell(start.car) {}

    /// Takes the steps that lead there. Points off the board count as its border.
    void moveTo(Point point);

    /// From the illegal step on, none is a push: the real car drives on, but the game's car does not.
    const std::string& letters() const { return m_letters; }

    int steps() const { return static_cast<int>(m_letters.size()); }

    int legalSteps() const { return m_legalSteps; }

    /// After the legal steps.
    const Board& board() const { return m_board; }

private:
    Board m_board;
    ReturnRule m_returnRule;
    Cell m_cell;
    std::string m_letters;
    int m_legalSteps = 0;
};

} // namespace sokoscope
