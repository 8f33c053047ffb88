// Times each puzzle's default solver against a baseline, in processor time. Fails if their answers differ.

#include "baselines.h"
#include "puzzles/fifteen/pattern_database.h"
#include "puzzles/klotski/levels.h"
#include "puzzles/rotation/distance_table.h"
#include "puzzles/search/deepening.h"
#include "puzzles/solve.h"

#include <cstdio>
#include <ctime>
#include <exception>

using namespace sokoscope::puzzles;

namespace {

double millisecondsOf(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

bool benchFifteen() {
    constexpr int boards = 100;
    constexpr int baselineBoards = 10;
    PatternDatabases patterns;
    const double building = millisecondsOf([&] { patterns.build(); });
    std::printf("15-puzzle\n  pattern databases: %.0f ms to build, %zu bytes\n", building, patterns.bytes());
    double time = 0;
    double baselineTime = 0;
    std::uint64_t nodes = 0;
    bool agree = true;
    const SearchControl control;
    Meter baseline(control);
    for (int seed = 1; seed <= boards; ++seed) {
        const Fifteen board = scrambledFifteen(FifteenGoal::BlankFirst, seed);
        Solution solution;
        time += millisecondsOf([&] { solution = solve(board, Algorithm::IdaStar, {}, &patterns); });
        nodes += solution.stats.generated;
        if (seed > baselineBoards)
            continue;
        baselineTime += millisecondsOf([&] {
            const auto found = idaStar(ManhattanSpace(), ManhattanSpace::stateOf(board), baseline);
            agree &= found && std::ssize(*found) == solution.length;
        });
        if (seed == baselineBoards) {
            std::printf("  first %d boards: %.0f ms; Manhattan IDA* %.0f ms (%.0f times), with %.0f times "
                        "the nodes\n",
                        seed, time, baselineTime, baselineTime / time,
                        static_cast<double>(baseline.stats().generated) / static_cast<double>(nodes));
        }
    }
    std::printf("  %d uniform boards: %.0f ms, %.0f nodes a board\n", boards, time,
                static_cast<double>(nodes) / boards);
    return agree;
}

bool benchKlotski() {
    constexpr int repeats = 100;
    const Klotski opening = Klotski::fromRows(standardOpening.rows, KlotskiMetric::Steps);
    int steps = 0;
    const double baselineTime = millisecondsOf([&] { steps = textbookKlotskiSteps(opening); });
    const auto timeOf = [](const Klotski& position) {
        return millisecondsOf([&] {
                   for (int repeat = 0; repeat < repeats; ++repeat)
                       solve(position, Algorithm::BreadthFirst);
               }) /
               repeats;
    };
    const double time = timeOf(opening);
    std::printf("Klotski, the standard opening\n  in steps: %.2f ms; textbook BFS %.0f ms (%.0f times)\n",
                time, baselineTime, baselineTime / time);
    std::printf("  in moves: %.2f ms\n", timeOf(Klotski::fromRows(standardOpening.rows)));
    return steps == solve(opening, Algorithm::BreadthFirst).length;
}

bool benchRotation() {
    constexpr int boards = 100;
    const auto solveAll = [](Algorithm algorithm) {
        std::vector<MoveList> answers;
        for (int seed = 1; seed <= boards; ++seed)
            answers.push_back(solve(scrambledRotation(seed), algorithm).moves);
        return answers;
    };
    std::vector<MoveList> byTable;
    std::vector<MoveList> byIdaStar;
    const double building = millisecondsOf([] { DistanceTable::shared(); });
    const double time = millisecondsOf([&] { byTable = solveAll(Algorithm::DistanceTable); });
    const double baselineTime = millisecondsOf([&] { byIdaStar = solveAll(Algorithm::IdaStar); });
    std::printf("Rotation game, %d boards\n  table: %.2f ms to build, %.2f ms to solve\n", boards, building,
                time);
    std::printf("  IDA* %.0f ms (%.0f times; %.0f times with the build)\n", baselineTime, baselineTime / time,
                baselineTime / (time + building));
    return byTable == byIdaStar;
}

} // namespace

int main(int argc, char** argv) try {
    const auto wanted = [&](std::string_view name) { return argc < 2 || name == argv[1]; };
    bool agree = !wanted("rotation") || benchRotation();
    agree &= !wanted("klotski") || benchKlotski();
    agree &= !wanted("fifteen") || benchFifteen();
    if (!agree)
        std::puts("A solver and its baseline disagree.");
    return agree ? 0 : 1;

} catch (const std::exception& error) {

    std::puts(error.what());
    return 1;
}
