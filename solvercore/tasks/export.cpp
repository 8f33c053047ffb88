#include "tasks/export.h"

#include "analysis/diagnosis/reads.h"
#include "analysis/whole_path.h"
#include "planner/labels.h"
#include "tasks/solve.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

QString faultTextOf(const Frames& frames) {
    return frames.outcome().fault ? verdictText(frames) : QString();
}

} // namespace

Expected<ExportedText> exportForMap(const LoadedMap& map, const ExportOptions& asked,
                                    const SolveOptions& options, const std::atomic<bool>* cancelled) {
    const Board start = recoverLabels(map.board).board;
    if (asked.path) {
        const Frames given(start, asked.path->path, map.returnRule, {}, asked.path->legs);
        if (given.illegalEvent())
            return Failure{verdictText(given)};
        std::vector<Stop> stops;
        if (options.scanChoice == ScanChoice::Always)
            stops = readsOf(given, options.scan).stops;
        return ExportedText{
            exportPath({start, asked.path->path, map.returnRule, stops}, asked.format, asked.carWidth),
            faultTextOf(given)};
    }
    const Solved solved = solveMap(map.board, map.returnRule, options, cancelled);
    const std::optional<Recognition>& route = solved.result.recognition;
    if (!solved.result.plan)
        return Failure{reasonText(solved.request, solved.result)};
    const Frames planned = wholeFrames(solved.request, route, &*solved.result.plan);
    return ExportedText{exportPath(planned, asked.format, asked.carWidth), faultTextOf(planned)};
}

} // namespace sokoscope
