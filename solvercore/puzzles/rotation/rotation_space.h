#pragma once

#include "puzzles/rotation/distance_table.h"

#include <algorithm>

namespace sokoscope::puzzles {

/// The rotation game, estimated by 8 − (most frequent centre digit): a move brings in only one new cell.
class RotationSpace {
public:
    /// The cells of each digit that is there at least eight times. No other can fill the centre.
    using State = std::array<RotationCells, 3>;
    using Move = char;

    static State stateOf(const Rotation& position) {
        State state{};
        std::size_t used = 0;
        for (int digit = 1; digit <= Rotation::highestDigit; ++digit) {
            if (position.countOf(digit) < 8)
                continue;
            for (int cell = 0; cell < Rotation::cellCount; ++cell)
                state[used] |= static_cast<RotationCells>(position.cells[cell] == digit) << cell;
            ++used;
        }
        return state;
    }

    /// Each of the start's digits goes to the first free cell that the key has in the same set.
    static Rotation positionOf(std::uint64_t key, const Rotation& start) {
        const auto setOf = [](std::uint64_t sets, int cell) { return sets >> cell & 0x100000001; };
        const std::uint64_t startKey = RotationSpace::key(stateOf(start));
        Rotation position;
        for (int source = 0; source < Rotation::cellCount; ++source) {
            int cell = 0;
            while (position.cells[cell] != 0 || setOf(key, cell) != setOf(startKey, source))
                ++cell;
            position.cells[cell] = start.cells[source];
        }
        return position;
    }

    /// A third digit has exactly the cells that the other two leave.
    static std::uint64_t key(const State& state) { return std::uint64_t{state[0]} << 32 | state[1]; }

    static bool isGoal(const State& state) {
        return std::ranges::any_of(state, [](RotationCells cells) { return (~cells & rotationCentre) == 0; });
    }

    static bool anyMove(const State& /*state*/, auto visit) {
        for (Move move = 'A'; move < 'A' + Rotation::moveCount; ++move) {
            if (visit(move))
                return true;
        }
        return false;
    }

    State apply(const State& state, Move move) const {
        const int map = move - 'A';
        return {m_moves.image(map, state[0]), m_moves.image(map, state[1]), m_moves.image(map, state[2])};
    }

    static bool undoes(Move move, Move previous) {
        return Rotation::lines[move - 'A'].front() == Rotation::lines[previous - 'A'].back();
    }

    static int estimate(const State& state) {
        return 8 - std::max({inCentre(state[0]), inCentre(state[1]), inCentre(state[2])});
    }

private:
    /// Without a popcount instruction, which a portable build cannot assume, a table is faster.
    static int inCentre(RotationCells cells) {
        constexpr int first = Rotation::centre.front();
        static constexpr auto counts = [] {
            std::array<std::uint8_t, (rotationCentre >> first) + 1> table{};
            for (std::size_t bits = 1; bits < table.size(); ++bits)
                table[bits] = static_cast<std::uint8_t>(table[bits / 2] + bits % 2);
            return table;
        }();
        return counts[(cells & rotationCentre) >> first];
    }

    const CellMaps& m_moves = rotationMoveMaps();
};

/// A regular board, with exact distances. IDA* then walks straight to the goal, by the first move that helps.
class ExactRotationSpace : public RotationSpace {
public:
    int estimate(const State& state) const {
        return std::min({m_table.distance(state[0]), m_table.distance(state[1]), m_table.distance(state[2])});
    }

private:
    const DistanceTable& m_table = DistanceTable::shared();
};

} // namespace sokoscope::puzzles
