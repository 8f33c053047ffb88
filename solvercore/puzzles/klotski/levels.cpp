#include "puzzles/klotski/levels.h"

#include "puzzles/klotski/klotski_space.h"
#include "puzzles/search/breadth_first.h"

namespace sokoscope::puzzles {

namespace {

constexpr std::array<KlotskiLevel, 1> foundLevels{{
    standardOpening,
}};

/// More is better: the big piece far from the exit, pieces that mirror each other, and gaps at the bottom.
int tidinessOf(const Klotski& position) {
    const std::vector<KlotskiPiece> pieces = position.pieces();
    int score = 0;
    for (const KlotskiPiece& piece : pieces) {
        const int mirrored =
            piece.cell + Klotski::columns - piece.width - 2 * (piece.cell % Klotski::columns);
        for (const KlotskiPiece& other : pieces)
            score += 2 * (other == KlotskiPiece{other.name, mirrored, piece.width, piece.height});
        score -= piece.isBig() ? 4 * (piece.cell / Klotski::columns) : 0;
    }
    return score + static_cast<int>(std::count(position.cells.end() - Klotski::columns, position.cells.end(),
                                               Klotski::empty));
}

} // namespace

std::span<const KlotskiLevel> gradedLevels() {
    return foundLevels;
}

std::vector<Klotski> findGradedLevels() {
    constexpr std::array distances{6, 10, 14, 18, 24, 30, 37, 44, 52, 59, 66, 75, 85, 95, 105, 115, 125, 135};
    // One board for each number of lying generals, from one to four.
    constexpr std::array pieceSets{"BAAC/BAAC/DEEF/DGHF/I..J", "BAAC/BAAC/DEEF/DGGH/I..J",
                                   "BAAC/BAAC/DEEF/GHHI/.JJ.", "BAAC/BAAD/EEFF/GGHH/I..J"};
    std::vector<Klotski> levels(distances.size());
    std::vector<std::optional<int>> scores(distances.size());
    const SearchControl control;
    for (const char* pieceSet : pieceSets) {
        const KlotskiSpace space(Klotski::fromRows(pieceSet));
        Meter meter(control);
        Wave<KlotskiSpace> wave(space, meter);
        space.forEachGoal([&](KlotskiSpace::State goal) { wave.addRoot(goal); });
        while (wave.frontierSize() > 0)
            wave.advance([](KlotskiSpace::State) { return false; });
        for (NodeId id = 0; id < wave.nodes().size(); ++id) {
            const auto grade = static_cast<std::size_t>(std::ranges::find(distances, wave.nodes()[id].depth) -
                                                        distances.begin());
            if (grade == distances.size())
                continue;
            const Klotski position = space.positionOf(wave.nodes()[id].state);
            if (const int score = tidinessOf(position); score > scores[grade]) {
                scores[grade] = score;
                levels[grade] = position;
            }
        }
    }
    return levels;
}

} // namespace sokoscope::puzzles
