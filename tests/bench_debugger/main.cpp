// What scrubbing a long path and tracing a solve cost, each against a baseline from the same run.

#include "analysis/generator/generator.h"
#include "document/pasted_path.h"
#include "features/search_trace/planner_tracer.h"
#include "rules/random.h"
#include "window_support/frame_timing.h"
#include "window_support/window_fixture.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QStandardPaths>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace sokoscope;
using test::cpuMilliseconds;

namespace {

std::string randomWalk(Board board, int steps) {
    Random random(1);
    std::string path;
    while (std::ssize(path) < steps) {
        const Direction direction = allDirections[random.below(4)];
        for (int run = random.between(1, 4); run > 0 && std::ssize(path) < steps; --run)
            if (const char letter = letterFor(board, direction); !applyStep(board, letter).fault)
                path += letter;
    }
    return path;
}

/// Jumps about the path, and lets the whole window draw each position. Returns the median.
double scrub(test::WindowFixture& window, int steps) {
    MapSession& session = window.session();
    session.part<PastedPath>().open(QString::fromStdString(randomWalk(*session.document().board(), steps)));
    const test::FrameTimes times =
        test::timeFrames([&](int frame) { session.playhead().seek((frame * 37 + 1) % steps); });
    std::printf("  %5d steps: median %.2f ms, 99th percentile %.2f ms\n", steps, times.median,
                times.percentile99);
    return times.median;
}

void benchmarkScrubbing(QSize size) {
    test::WindowFixture window;
    window.window().resize(size);
    window.documents().openFile(SOKOSCOPE_SOURCE_DIR "/maps/sample.txt");
    window.raisedDock("steps");
    std::printf("A frame of scrubbing, in a window of %d x %d:\n", size.width(), size.height());
    const double baseline = scrub(window, 50);
    std::printf("  long over short: %.2f\n", scrub(window, 5000) / baseline);
}

void benchmarkTracing(Effort effort, const char* name, const std::vector<Board>& boards) {
    SolveRunner runner({.threads = 1});
    double plain = 0;
    double traced = 0;
    for (const Board& board : boards) {
        const Request request{.board = board, .returnRule = {board.car}, .budget = {effort}};
        std::array<double, 2> least{1e9, 1e9};
        for (int round = 0; round < 10; ++round) {
            const bool traces = round % 2 == 1;
            const double begin = cpuMilliseconds();
            const auto tracer = traces ? std::make_unique<PlannerTracer>(request) : nullptr;
            runner.solve(request, tracer.get());
            if (tracer)
                tracer->recorder()->snapshot();
            least[round % 2] = std::min(least[round % 2], cpuMilliseconds() - begin);
        }
        plain += least[0];
        traced += least[1];
    }
    std::printf("  %-6s plain %.1f ms, traced %.1f ms, ratio %.3f\n", name, plain, traced, traced / plain);
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false");
    QStandardPaths::setTestModeEnabled(true);
    if (!QApplication::arguments().contains("--trace-only")) {
        benchmarkScrubbing({1366, 768});
        benchmarkScrubbing({1920, 1080});
    }

    std::vector<Board> boards;
    for (int index = 0; index < 12; ++index)
        if (const std::optional<GeneratedMap> map =
                generateMap({.boxes = 3 + index % 2, .bombs = index % 4}, index))
            if (const std::optional<Board> board = toBoard(map->grid))
                boards.push_back(*board);
    std::printf("Solving %zu generated maps, the best of five runs each:\n", boards.size());
    benchmarkTracing(Effort::Quick, "quick", boards);
    benchmarkTracing(Effort::Normal, "normal", boards);
}
