#include "analysis/shrink/shrink.h"

#include <vector>

namespace sokoscope {

namespace {

class Shrinker {
public:
    Shrinker(const Grid& failing, const ShrinkJudge& test) : m_grid(failing), m_test(test) {}

    Grid run() {
        // Each kind of cut can make room for another, so go round until none helps.
        for (Bitboard before; !m_stopped && before != things();) {
            before = things();
            while (cutBoxes()) {
            }
            cutInHalves(bombs());
            cutInHalves(innerWalls());
            if (before == things())
                cutBombWithItsWalls();
        }
        return m_grid;
    }

private:
    Bitboard targets() const { return m_grid.cellsWith(Tile::Box) | m_grid.exitCells(); }

    Bitboard bombs() const { return m_grid.cellsWith(Tile::Bomb); }

    Bitboard innerWalls() const { return m_grid.cellsWith(Tile::Wall) & m_grid.interior(); }

    Bitboard things() const { return targets() | bombs() | innerWalls(); }

    /// Keeps the cut if the map still fails without those cells' things.
    bool tryCut(const Bitboard& cells) {
        const Bitboard left = things() - cells;
        if (m_stopped || cells.none() || std::find(m_passed.begin(), m_passed.end(), left) != m_passed.end())
            return false;
        Grid smaller = m_grid;
        for (const Cell cell : cells)
            smaller.setTile(cell, holdsCar(smaller.tile(cell)) ? Tile::Car : Tile::Floor);
        const ShrinkAnswer answer = m_test(smaller);
        m_stopped = answer == ShrinkAnswer::Stop;
        if (answer == ShrinkAnswer::StillFails)
            m_grid = smaller;
        else
            m_passed.push_back(left);
        return answer == ShrinkAnswer::StillFails;
    }

    bool cutBoxes() {
        const Bitboard boxes = m_grid.cellsWith(Tile::Box);
        if (boxes.count() < 2)
            return false;
        std::vector<Bitboard> pairs;
        for (const Cell box : boxes)
            for (const Cell exit : m_grid.exitCells())
                if (m_grid.label(box) == m_grid.label(exit))
                    pairs.push_back({box, exit});
        const auto keepOnly = [this](const Bitboard& pair) { return tryCut(targets() - pair); };
        const auto drop = [this](const Bitboard& pair) { return tryCut(pair); };
        return std::any_of(pairs.begin(), pairs.end(), keepOnly) ||
               std::any_of(pairs.begin(), pairs.end(), drop);
    }

    /// A bomb that is needed can go only together with the walls that it blasts.
    void cutBombWithItsWalls() {
        if (bombs().count() < 2)
            return;
        for (const Cell wall : innerWalls())
            for (const Cell bomb : bombs())
                if (tryCut((blastSquare(wall) & innerWalls()) | Bitboard{bomb}))
                    return;
    }

    void cutInHalves(const Bitboard& cells) {
        if (tryCut(cells) || cells.count() < 2)
            return;
        Bitboard half;
        for (const Cell cell : cells)
            if (2 * half.count() < cells.count())
                half.set(cell);
        cutInHalves(half);
        cutInHalves(cells - half);
    }

    Grid m_grid;
    const ShrinkJudge& m_test;
    std::vector<Bitboard> m_passed; ///< What was left of each map that passed, so that none is tried twice.
    bool m_stopped = false;
};

} // namespace

Grid shrink(const Grid& failing, const ShrinkJudge& test) {
    return Shrinker(failing, test).run();
}

} // namespace sokoscope
