#include "tasks/duel/duel.h"

#include "tasks/duel/exit_status.h"
#include "tasks/duel/trials.h"
#include "tasks/in_order.h"
#include "text/messages.h"

#include <QRegularExpression>

namespace sokoscope {

namespace duel {

bool saysNoSolution(const QString& output) {
    static const QRegularExpression words(R"((?:^|[\]:]) *+(?:no[ _-]solution(?: found)?|无解)[.!。]?\s*?$)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::MultilineOption);
    return words.match(output).hasMatch();
}

QString Flaw::causeIn(const SolverRun& run) const {
    static const QRegularExpression figures(R"([-\d]++)");
    const QString error =
        kind == FindingKind::Crash ? run.errors.trimmed().section('\n', -1).remove(figures) : QString();
    return QStringLiteral("%1 %2 %3").arg(static_cast<int>(kind)).arg(variety).arg(error);
}

bool answered(const SolverRun& run) {
    // An interpreter starts, and then says that the script cannot. That would be a crash on every map.
    static const QRegularExpression excuse(
        "can't open file|^(?:ModuleNotFoundError|SyntaxError|IndentationError|TabError):|Cannot find module|"
        "error while loading shared libraries|Could not find or load main class|Unable to access jarfile",
        QRegularExpression::MultilineOption);
    const bool neverRan = run.exitCode != 0 && run.output.isEmpty() &&
                          (startFailureText(run.exitCode) || run.errors.contains(excuse));
    return !neverRan && run.ending != SolverRun::Ending::NotStarted &&
           run.ending != SolverRun::Ending::Cancelled;
}

std::optional<Flaw> flawOfRun(const SolverRun& run, const ExternalSolver& solver) {
    using Ending = SolverRun::Ending;
    constexpr int floodVariety = -1;
    if (run.ending == Ending::TimedOut)
        return Flaw{FindingKind::Timeout, 0,
                    Duel::tr("It gave no answer within %1 s.").arg(double(solver.timeout.count()) / 1000)};
    if (run.ending == Ending::Flooded)
        return Flaw{
            FindingKind::IllegalPath, floodVariety,
            Duel::tr("It printed more than %1 KiB and was stopped.").arg(maxSolverOutputBytes / 1024)};
    if (run.ending == Ending::Exited && (run.exitCode == 0 || saysNoSolution(run.output)))
        return std::nullopt;
    QString message = windowsCrashText(run.exitCode)
                          .value_or((run.ending == Ending::Exited ? Duel::tr("It exited with status %1.")
                                                                  : Duel::tr("It crashed (code %1)."))
                                        .arg(run.exitCode));
    constexpr int longestQuote = 160;
    if (const QString lastLine = run.errors.trimmed().section('\n', -1); !lastLine.isEmpty())
        message =
            paragraph({message, Duel::tr("Its last error line: %1").arg(excerpt(lastLine, longestQuote))});
    return Flaw{FindingKind::Crash, run.exitCode, message};
}

DuelTrial notStarted(const SolverRun& run, const ExternalSolver& solver) {
    return {.outcome = DuelTrial::Outcome::NotStarted,
            .remark =
                Duel::tr("The solver “%1” cannot be started: %2")
                    .arg(solver.command.program(), run.errors.trimmed().isEmpty()
                                                       ? startFailureText(run.exitCode).value_or(QString())
                                                       : run.errors.trimmed().section('\n', -1))};
}

std::optional<Failure> conflictIn(const DuelOptions& options) {
    const SolverCommand& command = options.solver.command;
    const bool inArguments = command.mentions("box_labels") || command.mentions("exit_labels");
    const bool inFile = options.format == MapFormat::BareGrid || options.format == MapFormat::Document ||
                        options.format == MapFormat::Json;
    if (options.labelled && !inArguments && !inFile)
        return Failure{Duel::tr(
            "That form of map cannot hold labels. Put {box_labels} and {exit_labels} in the command.")};
    if (!options.labelled && inArguments)
        return Failure{Duel::tr("The command asks for labels, but labels are not switched on.")};
    if (options.series.needBombs && options.series.bombs == 0)
        return Failure{Duel::tr("A map without bombs cannot need them.")};
    if (options.format == MapFormat::Xsb && (options.series.needBombs || options.series.bombs > 0))
        return Failure{Duel::tr("That form of map cannot hold bombs.")};
    for (const QString name : {"map", "box_labels", "exit_labels"})
        if (!command.mentions(name) && command.mentions(name, Qt::CaseInsensitive))
            return Failure{Duel::tr("Write {%1} in the command in lower case.").arg(name)};
    if (options.game == DuelGame::Rotation && options.maps)
        return Failure{Duel::tr("The rotation game is played on generated boards, not on maps.")};
    if (options.trialCount() == 0)
        return Failure{Duel::tr("There are no maps to try.")};
    return std::nullopt;
}

namespace {

/// Stops at the first trial whose solver cannot be started.
std::optional<Failure> playTrials(int count, const DuelOptions& options, const auto& play,
                                  const std::function<bool(const DuelTrial&)>& report) {
    std::optional<Failure> failure = conflictIn(options);
    if (failure)
        return failure;
    runInOrder(count, options.runner, options.effort, play, [&](int, const DuelTrial& trial) {
        if (trial.outcome == DuelTrial::Outcome::NotStarted)
            failure = Failure{trial.remark};
        return !failure && report(trial);
    });
    return failure;
}

} // namespace

} // namespace duel

void DuelTotals::add(const DuelTrial& trial) {
    ++trials;
    droppedLabels += trial.droppedLabels;
    beatUs += trial.outcome == DuelTrial::Outcome::BeatUs;
    ++(trial.finding ? failed : trial.outcome == DuelTrial::Outcome::Skipped ? skipped : passed);
}

std::optional<Failure> runDuel(const DuelOptions& options,
                               const std::function<bool(const DuelTrial&)>& report) {
    const auto play = [&options](int index, SolveRunner& runner) {
        DuelTrial trial = options.game == DuelGame::Rotation ? duel::runRotationTrial(options, index)
                                                             : duel::runMapTrial(options, index, runner);
        trial.index = index;
        trial.source = options.maps ? options.maps->place(index).text()
                                    : duel::Duel::tr("seed %1, no. %2").arg(options.series.seed).arg(index);
        return trial;
    };
    return duel::playTrials(options.trialCount(), options, play, report);
}

std::optional<Failure> recheckDuel(const DuelOptions& options, const std::vector<DuelTrial>& failed,
                                   const std::function<bool(const DuelTrial&)>& report) {
    const auto play = [&](int place, SolveRunner& runner) {
        const DuelTrial& before = failed[place];
        DuelTrial trial = before.finding && before.finding->map
                              ? duel::recheckMapTrial(options, *before.finding, runner)
                              : duel::runRotationTrial(options, before.index);
        trial.index = before.index;
        trial.source = before.source;
        return trial;
    };
    return duel::playTrials(static_cast<int>(failed.size()), options, play, report);
}

} // namespace sokoscope
