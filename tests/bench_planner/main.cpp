#include "bench_planner/suite.h"

#include <cstdio>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

void printRow(const char* name, const SuiteTotals& totals, const SuiteTotals& baseline) {
    std::printf("%-18s %6d %6d %6.3f %6d %7.3fx %8.2f %8.2fx %8.2f %12llu\n", name, totals.solved,
                totals.proved, static_cast<double>(totals.bounds) / totals.turns, totals.turns,
                static_cast<double>(totals.turns) / baseline.turns, totals.seconds,
                totals.seconds / baseline.seconds, totals.longestSeconds,
                static_cast<unsigned long long>(totals.nodes));
    std::fflush(stdout);
}

void printHeader(const char* baseline, std::size_t maps) {
    std::printf("\n%zu maps; ratios are to %s\n%-18s %6s %6s %6s %6s %8s %8s %9s %8s %12s\n", maps, baseline,
                "", "solved", "proved", "bound", "turns", "ratio", "seconds", "ratio", "longest",
                "signature");
}

/// Whole missions on the maps that have labels, under each objective and with more freedom.
void printMissionTable(std::vector<Request> requests) {
    std::erase_if(requests, [](const Request& request) { return !request.board.hasLabels(); });
    std::printf("\n%zu missions with recognition\n%-18s %6s %6s %6s %8s %8s\n", requests.size(), "", "solved",
                "turns", "steps", "driven", "seconds");
    const auto print = [&](const char* name, Effort effort, Objective objective, const ScanOptions& scan) {
        for (Request& request : requests) {
            request.scan = scan;
            request.ranking.objective = objective;
        }
        const SuiteTotals totals = runSuite(requests, effort, {.threads = 1});
        std::printf("%-18s %6d %6d %6d %8.1f %8.2f\n", name, totals.solved, totals.turns, totals.steps,
                    static_cast<double>(totals.turningMs) / 1000, totals.seconds);
    };
    print("quick", Effort::Quick, Objective::Turns, {});
    print("normal", Effort::Normal, Objective::Turns, {});
    print("normal, steps", Effort::Normal, Objective::Steps, {});
    print("normal, time", Effort::Normal, Objective::Time, {});
    print("normal, range 3", Effort::Normal, Objective::Turns, {SkipRule::One, 3});
    print("normal, skip pair", Effort::Normal, Objective::Turns, {SkipRule::Pair});
}

/// Whole missions, against a mecanum car that drives the turning robot's fastest plans along the grid.
void printMecanumTable(std::vector<Request> requests) {
    const auto run = [&](RobotKind kind, Effort effort) {
        for (Request& request : requests) {
            request.scan = request.board.hasLabels() ? std::optional(ScanOptions{}) : std::nullopt;
            request.ranking = {Objective::Time, {.kind = kind}};
        }
        return runSuite(requests, effort, {.threads = 1});
    };
    const SuiteTotals grid = run(RobotKind::Turning, Effort::Normal);
    const auto print = [&](const char* name, const SuiteTotals& totals) {
        std::printf("%-22s %6d %9.1f %7.3fx %8.2f %8.2fx\n", name, totals.solved,
                    static_cast<double>(totals.mecanumMs) / 1000,
                    static_cast<double>(totals.mecanumMs) / static_cast<double>(grid.mecanumMs),
                    totals.seconds, totals.seconds / grid.seconds);
    };
    std::printf("\nLeast time, with recognition\n%-22s %6s %9s %8s %8s %9s\n", "", "solved", "driven",
                "ratio", "seconds", "ratio");
    print("turning, normal", grid);
    print("mecanum-grid, normal", run(RobotKind::MecanumGrid, Effort::Normal));
    print("mecanum, normal", run(RobotKind::Mecanum, Effort::Normal));
}

} // namespace

int main() {
    std::vector<Request> requests = bundledRequests();
    for (const Request& request : generatedRequests(16))
        requests.push_back(request);

    printHeader("quick", requests.size());
    const SuiteTotals quick = runSuite(requests, Effort::Quick, {.threads = 1});
    printRow("quick", quick, quick);
    printRow("normal", runSuite(requests, Effort::Normal, {.threads = 1}), quick);
    printRow("normal, 256 KiB", runSuite(requests, Effort::Normal, {Profile::Medium, 1}), quick);
    printRow("normal, 64 KiB", runSuite(requests, Effort::Normal, {Profile::Small, 1}), quick);

    printMissionTable(requests);
    printMecanumTable(requests);

    std::vector<Request> sample;
    for (std::size_t index = 0; index < requests.size(); index += 7)
        sample.push_back(requests[index]);
    printHeader("deep on one thread", sample.size());
    const SuiteTotals one = runSuite(sample, Effort::Deep, {.threads = 1});
    printRow("deep, 1 thread", one, one);
    const SuiteTotals two = runSuite(sample, Effort::Deep, {.threads = 2});
    printRow("deep, 2 threads", two, one);
    return one.nodes == two.nodes ? 0 : 1;
}
