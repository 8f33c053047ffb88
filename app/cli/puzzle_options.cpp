#include "cli/puzzle_options.h"

#include "cli/solve_options.h"
#include "formats/puzzles/puzzle_file.h"
#include "text/puzzles/puzzle_messages.h"

#include <cmath>

namespace sokoscope::cli {

namespace {

using puzzles::PuzzleKind;

PuzzleKind puzzleKindFrom(const Arguments& arguments) {
    const QStringList operands = arguments.operands();
    if (operands.size() > 2)
        throw BadInput{Text::tr("Give one file at most; “%1” is one too many.").arg(operands[2])};
    for (const PuzzleKind kind : puzzles::puzzleKinds) {
        if (operands.value(0) == codeOf(kind))
            return kind;
    }
    throw BadInput{
        operands.isEmpty()
            ? Text::tr("Name the puzzle: fifteen, klotski or rotation.")
            : Text::tr("There is no puzzle “%1”. Choose fifteen, klotski or rotation.").arg(operands[0])};
}

void refuseOptionsOfOtherPuzzles(const Arguments& arguments, PuzzleKind kind) {
    const std::pair<const char*, bool> applies[] = {{"goal", kind == PuzzleKind::Fifteen},
                                                    {"scramble-depth", kind == PuzzleKind::Fifteen},
                                                    {"metric", kind == PuzzleKind::Klotski},
                                                    {"levels", kind == PuzzleKind::Klotski},
                                                    {"scramble", kind != PuzzleKind::Klotski}};
    for (const auto& [name, allowed] : applies) {
        if (!allowed && arguments.has(name))
            throw badOption(name, Text::tr("The puzzle “%1” has no such option.").arg(codeOf(kind)));
    }
    if (!arguments.has("scramble"))
        arguments.refuse({"scramble-depth", "seed"}, Text::tr("This needs --scramble."));
}

} // namespace

Options puzzleOptions() {
    return jsonOption() +
           Options{
               {"algorithm", "NAME",
                Text::tr("The first is the default. fifteen: idastar, astar, bidirectional, bfs, iddfs, dfs. "
                         "klotski: bfs, bidirectional, astar, dfs. rotation: table, idastar, bfs, iddfs.")},
               {"goal", "blank-last|blank-first",
                Text::tr("fifteen: where the blank ends. Default: blank-last.")},
               {"metric", "steps|moves",
                Text::tr(
                    "klotski: count single steps, or moves of one piece over any distance. Default: moves.")},
               {"effort", "quick|normal|deep", Text::tr("Sets the next three limits. Default: normal.")},
               {"memory", "MIB", Text::tr("Give up when a search needs more memory than this.")},
               {"max-nodes", "N", Text::tr("Give up after generating this many nodes; 0 for no limit.")},
               {"depth-limit", "N", Text::tr("How deep dfs may go; 0 for no limit.")},
               {"time-limit", "SECONDS", Text::tr("Give up on a position after this long.")},
               {"scramble", "COUNT",
                Text::tr("fifteen, rotation: print random solvable positions, and solve nothing.")},
               {"scramble-depth", "N",
                Text::tr("fifteen: scramble by this many moves, rather than uniformly.")},
               {"seed", "N", Text::tr("The seed of the first scramble. Default: 1.")},
               {"levels", {}, Text::tr("klotski: print the graded levels, and solve nothing.")}};
}

PuzzleSettings puzzleSettingsFrom(const Arguments& arguments) {
    const PuzzleKind kind = puzzleKindFrom(arguments);
    refuseOptionsOfOtherPuzzles(arguments, kind);
    PuzzleSettings settings{.like = puzzles::defaultPosition(kind), .json = arguments.has("json")};
    if (auto* fifteen = std::get_if<puzzles::Fifteen>(&settings.like))
        fifteen->goal = arguments.code("goal", puzzles::fifteenGoals).value_or(fifteen->goal);
    if (auto* klotski = std::get_if<puzzles::Klotski>(&settings.like))
        klotski->metric = arguments.code("metric", puzzles::klotskiMetrics).value_or(klotski->metric);
    settings.algorithm =
        arguments.code("algorithm", algorithmsFor(kind)).value_or(algorithmsFor(kind).front());

    puzzles::SearchLimits& limits = settings.limits;
    limits = limitsFor(kind, settings.algorithm, static_cast<int>(effortFrom(arguments)));
    const auto mebibytes = static_cast<int>(limits.memoryBytes / puzzles::mebibyte);
    limits.memoryBytes =
        puzzles::mebibyte * static_cast<std::size_t>(arguments.integer("memory", mebibytes, 1, 1 << 16));
    limits.nodes =
        static_cast<std::uint64_t>(arguments.number("max-nodes", static_cast<double>(limits.nodes), 0, 1e15));
    limits.depth = arguments.integer("depth-limit", limits.depth, 0, 1'000'000);
    if (arguments.has("time-limit"))
        settings.timeLimitMs = std::llround(1000 * arguments.number("time-limit", 0, 0.001, 1e6));
    return settings;
}

} // namespace sokoscope::cli
