// Times ten generated maps on one thread, against the time that solving those ten takes.

#include "analysis/generator/generator.h"
#include "tasks/solve_runner.h"

#include <cstdio>
#include <ctime>

using namespace sokoscope;

namespace {

double cpuSecondsSince(std::clock_t start) {
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

bool measure(const char* name, GeneratorOptions options) {
    constexpr int seeds = 3;
    constexpr int maps = 10;
    double generating = 0;
    double solving = 0;
    SolveRunner runner({.threads = 1});
    for (options.seed = 1; options.seed <= seeds; ++options.seed) {
        for (int index = 0; index < maps; ++index) {
            std::clock_t start = std::clock();
            const std::optional<GeneratedMap> map = generateMap(options, index);
            generating += cpuSecondsSince(start);
            const std::optional<Board> board = map ? toBoard(map->grid) : std::nullopt;
            start = std::clock();
            if (!board || !runner.solve({.board = *board, .returnRule = {board->car}}).plan)
                return false;
            solving += cpuSecondsSince(start);
        }
    }
    std::printf("%-44s %6.2f s for ten, %5.1f times their solves\n", name, generating / seeds,
                generating / solving);
    return true;
}

} // namespace

int main() {
    const bool found =
        measure("3 boxes", {}) &&
        measure("3 boxes, 2 bombs needed, 25..45 turns",
                {.bombs = 2, .needBombs = true, .turns = {25, 45}}) &&
        measure("the same, fair", {.bombs = 2, .needBombs = true, .turns = {25, 45}, .fair = true});
    return found ? 0 : 1;
}
