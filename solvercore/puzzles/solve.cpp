#include "puzzles/solve.h"

#include "puzzles/fifteen/pattern_space.h"
#include "puzzles/klotski/klotski_space.h"
#include "puzzles/rotation/rotation_space.h"
#include "puzzles/search/a_star.h"
#include "puzzles/search/breadth_first.h"
#include "puzzles/search/deepening.h"
#include "puzzles/search/depth_first.h"

#include <stdexcept>

namespace sokoscope::puzzles {

namespace {

bool isInformed(Algorithm algorithm) {
    return algorithm == Algorithm::AStar || algorithm == Algorithm::IdaStar ||
           algorithm == Algorithm::DistanceTable;
}

std::string moveText(FifteenSpace::Move move, const Fifteen& /*position*/) {
    return {move.letter};
}

std::string moveText(RotationSpace::Move move, const Rotation& /*position*/) {
    return {move};
}

std::string moveText(KlotskiSpace::Move move, const Klotski& position) {
    const char name = position.cells[move.from];
    return name + position.route(name, move.to).value_or("");
}

template <Space S>
Found<S> runAlgorithm(const S& space, const typename S::State& start, Algorithm algorithm, Meter& meter) {
    if constexpr (InformedSpace<S>) {
        if (isInformed(algorithm))
            return algorithm == Algorithm::AStar ? aStar(space, start, meter) : idaStar(space, start, meter);
    }
    if constexpr (ReversibleSpace<S>) {
        if (algorithm == Algorithm::Bidirectional)
            return bidirectional(space, start, meter);
    }
    if (algorithm == Algorithm::IterativeDeepening)
        return iterativeDeepening(space, start, meter);
    return algorithm == Algorithm::DepthFirst ? depthFirst(space, start, meter)
                                              : breadthFirst(space, start, meter);
}

/// Runs the search, and replays what it finds under the plain rules.
template <Space S, class Puzzle>
Solution solveIn(const S& space, Puzzle position, Algorithm algorithm, const SearchControl& control,
                 std::size_t tableBytes = 0) {
    Solution solution{.algorithm = algorithm, .ending = Ending::Exhausted, .tableBytes = tableBytes};
    Meter meter(control);
    try {
        if (const Found<S> found = runAlgorithm(space, space.stateOf(position), algorithm, meter)) {
            MoveList moves;
            bool legal = true;
            for (const typename S::Move move : *found)
                legal &= position.play(moves.emplace_back(moveText(move, position))) == MoveFault::None;
            if (!legal || !position.isSolved())
                throw std::logic_error("a search returned moves that do not solve the puzzle");
            solution.ending = Ending::Solved;
            solution.length = lengthOf(position, moves);
            solution.moves = std::move(moves);
        }
    } catch (const SearchAbandoned& abandoned) {
        solution.ending = abandoned.ending;
    } catch (const std::bad_alloc&) {
        solution.ending = Ending::MemoryCap;
    }
    solution.stats = meter.stats();
    return solution;
}

} // namespace

std::span<const Algorithm> algorithmsFor(PuzzleKind kind) {
    using enum Algorithm;
    static constexpr std::array fifteen{IdaStar,   AStar, Bidirectional, BreadthFirst, IterativeDeepening,
                                        DepthFirst};
    // Klotski's solutions are too long, and its positions too often repeated, for a search with no memory.
    static constexpr std::array klotski{BreadthFirst, Bidirectional, AStar, DepthFirst};
    // These find the first solution in dictionary order, as the problem asks.
    static constexpr std::array rotation{DistanceTable, IdaStar, BreadthFirst, IterativeDeepening};
    switch (kind) {
    case PuzzleKind::Fifteen: return fifteen;
    case PuzzleKind::Klotski: return klotski;
    case PuzzleKind::Rotation: break;
    }
    return rotation;
}

SearchLimits limitsFor(PuzzleKind kind, Algorithm algorithm, int level) {
    constexpr std::array<std::size_t, 3> mebibytes{64, 512, 2048};
    constexpr std::array<std::uint64_t, 3> blindNodes{50'000'000, 1'000'000'000, 20'000'000'000};
    // With no limit, a depth-first search of the 15-puzzle wanders off and misses a goal two moves away.
    constexpr std::array depths{16, 20, 24};
    return {.memoryBytes = mebibytes[level] * mebibyte,
            .nodes = isInformed(algorithm) ? 0 : blindNodes[level],
            .depth = kind == PuzzleKind::Fifteen ? depths[level] : 0};
}

std::optional<Ending> plainlyUnsolvable(const Position& position) {
    if (const auto* fifteen = std::get_if<Fifteen>(&position); fifteen && !parityOf(*fifteen).solvable())
        return Ending::WrongParity;
    if (const auto* rotation = std::get_if<Rotation>(&position); rotation && !rotation->isSolvable())
        return Ending::NoDigitEightTimes;
    return std::nullopt;
}

Position positionOfKey(const Position& start, std::uint64_t key) {
    if (const auto* fifteen = std::get_if<Fifteen>(&start))
        return FifteenSpace::positionOf(key, fifteen->goal);
    if (const auto* klotski = std::get_if<Klotski>(&start))
        return KlotskiSpace(*klotski).positionOf(key);
    return RotationSpace::positionOf(key, std::get<Rotation>(start));
}

bool needsPatternDatabases(const Position& position, Algorithm algorithm) {
    return kindOf(position) == PuzzleKind::Fifteen && isInformed(algorithm) && !plainlyUnsolvable(position) &&
           !isSolved(position);
}

Solution solve(const Position& position, Algorithm algorithm, const SearchControl& control,
               const PatternDatabases* patterns) {
    if (const std::optional<Ending> proof = plainlyUnsolvable(position))
        return {.algorithm = algorithm, .ending = *proof};
    if (isSolved(position))
        return {.algorithm = algorithm, .ending = Ending::Solved};
    if (const auto* fifteen = std::get_if<Fifteen>(&position)) {
        if (!isInformed(algorithm))
            return solveIn(FifteenSpace(fifteen->goal), *fifteen, algorithm, control);
        return solveIn(PatternSpace(fifteen->goal, *patterns), *fifteen, algorithm, control,
                       patterns->bytes());
    }
    if (const auto* klotski = std::get_if<Klotski>(&position))
        return solveIn(KlotskiSpace(*klotski), *klotski, algorithm, control);
    const auto& rotation = std::get<Rotation>(position);
    if (algorithm != Algorithm::DistanceTable)
        return solveIn(RotationSpace(), rotation, algorithm, control);
    if (!rotation.isRegular())
        return solveIn(RotationSpace(), rotation, Algorithm::IdaStar, control);
    return solveIn(ExactRotationSpace(), rotation, algorithm, control, DistanceTable::placementCount);
}

} // namespace sokoscope::puzzles
