#include "tasks/design/design_runs.h"

#include "analysis/design/labellings.h"
#include "tasks/in_order.h"

namespace sokoscope {

std::vector<Trial> surveyLabellings(const Request& request, const RunnerOptions& runner,
                                    const std::function<void(const Trial&)>& report) {
    const std::vector<Board> labellings = labellingsOf(request.board);
    std::vector<Trial> trials;
    const auto solveOne = [&](int index, SolveRunner& worker) {
        Trial trial{request};
        trial.request.board = labellings[index];
        trial.request.pins = {};
        trial.result = worker.solve(trial.request);
        return trial;
    };
    runInOrder(static_cast<int>(labellings.size()), runner, request.budget.effort, solveOne,
               [&](int, const Trial& trial) {
                   trials.push_back(trial);
                   report(trial);
                   return true;
               });
    return trials;
}

int generateMaps(const GeneratorOptions& options, int count, const RunnerOptions& runner,
                 const std::function<bool(int index, const GeneratedMap&)>& report) {
    int reported = 0;
    runInOrder(
        count, runner, Effort::Quick,
        [&options](int index, SolveRunner& worker) {
            return generateMap(options, index, worker.host(Effort::Quick).stop);
        },
        [&](int index, const std::optional<GeneratedMap>& map) {
            reported += map.has_value();
            return map && report(index, *map);
        });
    return reported;
}

} // namespace sokoscope
