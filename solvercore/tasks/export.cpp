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
    const RobotProfile& robot = options.ranking.robot;
    if (asked.path) {
        GivenPath path = asked.path->given();
        if (!robot.isMecanum())
            path.reads.clear();
        const Frames given = path.playOn(start, options.returnRuleFor(map.returnRule));
        if (given.illegalEvent())
            return Failure{verdictText(given)};
        const bool scans = options.scanChoice == ScanChoice::Always || !path.reads.empty();
        return ExportedText{exportPath(scans ? withReads(given, options.scanOptions(), robot) : given,
                                       asked.format, asked.carWidth, robot),
                            faultTextOf(given)};
    }
    const Solved solved = solveMap(map.board, map.returnRule, options, cancelled);
    const std::optional<PartialPlan>& partial = solved.partial;
    if (!solved.result.plan && !partial)
        return Failure{reasonText(solved.request, solved.result)};
    const Frames planned = partial
                               ? wholeFrames(solved.request, partial->recognition, &partial->plan)
                               : wholeFrames(solved.request, solved.result.recognition, &*solved.result.plan);
    return ExportedText{exportPath(planned, asked.format, asked.carWidth, robot), faultTextOf(planned),
                        partial.has_value()};
}

} // namespace sokoscope
