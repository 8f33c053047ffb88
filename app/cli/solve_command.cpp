#include "cli/command.h"
#include "cli/console.h"
#include "cli/solve_options.h"
#include "cli/solve_report.h"
#include "formats/json/result_json.h"
#include "formats/text_file.h"
#include "tasks/solve.h"
#include "text/cost_text.h"

#include <QRegularExpression>

namespace sokoscope::cli {

namespace {

constexpr int mostCandidates = 5040;

class ProgressPrinter final : public Observer {
public:
    void improved(const Plan& plan) override {
        showProgress(
            Text::tr("Best plan so far: %1. Ctrl+C stops and keeps it.").arg(turnsAndStepsText(plan.cost)));
    }
};

Pairing pinsFrom(const Arguments& arguments, int boxCount) {
    static const QRegularExpression pattern(R"(^\s*(\d{1,2}):(\d{1,2})\s*$)");
    Pairing pins{};
    for (const QString& list : arguments.texts("pin")) {
        for (const QString& pin : withAsciiForms(list).split(',')) {
            const QRegularExpressionMatch match = pattern.match(pin);
            const int box = match.captured(1).toInt();
            const int exit = match.captured(2).toInt();
            if (!match.hasMatch() || box >= boxCount || exit >= boxCount)
                throw badOption("pin", Text::tr("“%2” is not BOX:EXIT with numbers from 0 to %1.")
                                           .arg(boxCount - 1)
                                           .arg(excerpt(pin)));
            if (pins[box] && pins[box] != exit)
                throw badOption("pin", Text::tr("Box %1 is pinned to two exits.").arg(box));
            pins[box] = std::uint8_t(exit);
        }
    }
    return pins;
}

ExitStatus runSolve(const Arguments& arguments) {
    const int candidateCount = arguments.integer("candidates", 0, 1, mostCandidates);
    const LoadedMap loaded = loadMap(arguments, arguments.operand("MAP"));
    SolveOptions options = solveOptionsFrom(arguments);
    options.pins = pinsFrom(arguments, loaded.board.boxes.size());

    ProgressPrinter progress;
    const bool takesLong = options.timeLimitSeconds > 0 || options.effort == Effort::Deep;
    RankedCandidates answer{.solved = solveMap(loaded.board, loaded.returnRule, options, &interruptFlag(),
                                               takesLong ? &progress : nullptr)};
    if (candidateCount > 0)
        answer = rankCandidates(answer.solved, candidateCount, options, &interruptFlag());
    const Request& request = answer.solved.request;
    const Result& result = answer.solved.result;

    if (answer.solved.workspaceReduced)
        warn(Text::tr("Memory ran short, so the search was narrower than usual."));
    if (arguments.has("json")) {
        QJsonObject json = toJson(request, result, answer.solved.milliseconds);
        json["notes"] = QJsonArray::fromStringList(loaded.notes);
        QJsonArray ranked;
        for (const Candidate& candidate : answer.candidates)
            ranked << toJson(candidate, request, result);
        if (candidateCount > 0)
            json["candidates"] = ranked;
        printJson(json);
    } else {
        print(solveReport(request, result, answer.candidates));
    }
    return result.status == Status::Solved ? ExitStatus::Success : ExitStatus::No;
}

} // namespace

Command solveCommand() {
    return {"solve",
            "MAP",
            Text::tr("Find the best plan for a map, or the reason why it has none."),
            jsonOption() + solveOptions() +
                Options{{"candidates", "N", Text::tr("Also list the best N pairings of boxes with exits.")},
                        {"pin", "BOX:EXIT",
                         Text::tr("Send that box to that exit, by their numbers. May be repeated.")}} +
                mapOptions(),
            {"solve level3.txt", "solve level3.txt --box-labels 3,0,? --exit-labels 0,3,7 --json",
             "solve level3.txt --no-scan --return none --time-limit 10",
             "solve level3.txt --candidates 8 --pin 0:2"},
            runSolve};
}

} // namespace sokoscope::cli
