#include "formats/maps/saved_plan.h"
#include "formats/paths/path_reader.h"
#include "formats/paths/typed_path.h"
#include "formats/text_file.h"
#include "tasks/duel/map_answers.h"

namespace sokoscope {

using duel::Duel;

Expected<SolverAnswer> askSolver(const MapFile& map, DuelOptions options) {
    const bool hasLabels = toBoard(map.grid).value_or(Board{}).hasLabels();
    options.returnSetting = map.returnSetting;
    if (const std::optional<Failure> conflict = duel::conflictIn(options))
        return *conflict;
    Expected<duel::MapAnswers> answers =
        duel::prepareMap(options.labelled ? map.grid : duel::withoutLabels(map.grid), options);
    if (!answers)
        return answers.failure();
    duel::askTheirSolver(*answers, options);
    const SolverRun& run = answers->run;
    if (!duel::answered(run))
        return Failure{duel::notStarted(run, options.solver).remark};

    SolverAnswer answer{withPlainLineEnds(run.output),
                        withPlainLineEnds(run.errors),
                        {},
                        duel::frameOfInput(options.format),
                        options.scan.has_value(),
                        hasLabels && !options.labelled && !options.scan};
    if (const std::optional<duel::Flaw> flaw = duel::flawOfRun(run, options.solver))
        answer.trouble = flaw->message;
    else if (run.output.trimmed().isEmpty() ||
             (duel::saysNoSolution(run.output) && !PathLog::ofText(run.output, options.pathPattern)))
        answer.trouble = Duel::tr("It found no solution.");
    return answer;
}

SolverAnswer answerOf(const DuelFinding& finding, const DuelOptions& options, bool original) {
    const MapFile map = (original ? finding.original : finding.map).value_or(MapFile{});
    const auto theirs = std::ranges::find(map.plans, duel::yourPlanName(), &SavedPlan::name);
    const bool hasPath = theirs != map.plans.end();
    SolverAnswer answer{.trouble = finding.kind == FindingKind::IllegalPath && hasPath
                                       ? QString()
                                       : map.notes.section('\n', 0, 0),
                        .scans = options.scan.has_value()};
    if (!original) {
        answer.output = finding.output;
        answer.errors = finding.errors;
        answer.frame = duel::frameOfInput(options.format);
    }
    // The output that is kept may lack the path.
    if (hasPath && (original || finding.outputCut)) {
        const Board start = toBoard(map.grid).value_or(Board{});
        answer.output =
            typedPath(start.car, givenPathOf(*theirs, start, map.returnSetting.ruleFor(start.car)));
        answer.frame = {};
    }
    return answer;
}

} // namespace sokoscope
