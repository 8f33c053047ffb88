#include "puzzles/klotski/levels.h"

#include "puzzles/klotski/klotski_space.h"
#include "puzzles/search/breadth_first.h"

#include <algorithm>

namespace sokoscope::puzzles {

namespace {

constexpr std::array<KlotskiLevel, 18> foundLevels{{
    {"BBCC/.DD./EAAF/GAAH/GIJH", 6, 7},
    {"BCCD/E..F/EAAF/GAAH/GIJH", 10, 10},
    {"BCDE/BCDE/FAAG/HAAI/.JJ.", 14, 22},
    {"BBCC/DAA./DAA./EFGH/IFGJ", 18, 24},
    {"..AA/BBAA/CDEF/GHIJ/GHIJ", 24, 37},
    {"..AA/BBAA/CDEF/GDEH/GIJH", 30, 44},
    {"AABB/AACC/D..E/FGHI/FJJI", 37, 51},
    {"AABB/AACD/EFGH/EIIH/.JJ.", 44, 54},
    {"BCCD/EAAF/GAAH/GIIH/.JJ.", 52, 67},
    {"BAAC/BAAC/DEFG/H..I/HJJI", 59, 84},
    {"BAA./BAA./CDEF/GGHH/IIJJ", 66, 96},
    {".AA./BAAC/BDEC/FGGH/FIJH", 75, 105},
    {".AAB/.AAB/CDDE/CFFE/GHIJ", 85, 107},
    {"BAAC/.AA./DEEF/DGHF/IIJJ", 95, 123},
    {".AA./BAAC/BDEC/FFGG/HIIJ", 105, 135},
    {"AABC/AADE/FGGE/HII./HJJ.", 115, 149},
    {"BAAC/DAAE/DFF./GGHI/JJH.", 125, 164},
    {"BCD./AAEF/AAEF/GHHI/.JJI", 135, 176},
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
