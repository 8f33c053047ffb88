// Exact drives for any robot. TurnWave is faster, but counts only turns and cannot give the path.

#pragma once

#include "planner/delivery/search/leg_router.h"
#include "planner/delivery/search/turn_router.h"

#include <variant>

namespace sokoscope::planner {

/// The best drives from the car's place to everywhere, exactly and under any ranking.
class Router {
public:
    static constexpr Score never = TurnRouter::never;

    explicit Router(const Ranking& ranking);

    /// `heading` is empty if the car can set off any way at the same cost. Returns the work done.
    int search(const Bitboard& free, Cell car, Heading heading);

    /// The same for just one drive, which is much quicker.
    int searchTo(Cell goal, Heading then, const Bitboard& free, Cell car, Heading heading);

    /// Of the drive to a cell, and of getting ready there to go on along `then`, if given.
    Score scoreTo(Cell cell, Heading then = {}) const;

    /// Of driving up to a push and making it.
    Score scoreOf(Push push, bool detonates) const {
        return scoreTo(push.object - push.direction, push.direction) + m_step + (detonates ? m_blast : 0);
    }

    /// Appends that drive. False if there is none, or no room for it.
    bool appendDrive(Cell cell, Heading then, Path& path, LegEnds& legEnds) const;

private:
    bool m_turnsComeFirst;
    Score m_step;
    Score m_blast;
    std::variant<TurnRouter, LegRouter> m_router;
};

} // namespace sokoscope::planner
