#include "tasks/duel/external_solver.h"

#include "formats/text_file.h"
#include "tasks/duel/batch_script.h"
#include "tasks/duel/process_tree.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QTemporaryDir>

namespace sokoscope {

namespace {

SolverRun watchSolver(QProcess& process, QDeadlineTimer deadline, const std::atomic<bool>* cancelled) {
    constexpr int pollMilliseconds = 10;
    constexpr int errorBytesKept = 2000;
    using Ending = SolverRun::Ending;
    QByteArray output;
    QByteArray errors;
    std::optional<Ending> ending;
    while (!ending) {
        process.waitForFinished(pollMilliseconds);
        output += process.readAllStandardOutput();
        errors = (errors + process.readAllStandardError()).right(errorBytesKept);
        if (cancelled && *cancelled)
            ending = Ending::Cancelled;
        else if (output.size() > maxSolverOutputBytes)
            ending = Ending::Flooded;
        else if (process.state() == QProcess::NotRunning)
            ending = process.exitStatus() == QProcess::NormalExit ? Ending::Exited : Ending::Killed;
        else if (deadline.hasExpired())
            ending = Ending::TimedOut;
    }
    return {*ending, process.exitCode(), printedText(output.left(maxSolverOutputBytes)), printedText(errors)};
}

/// The values come from maps, which anyone may have written.
std::optional<QString> refusalOf(const SolverCommand& command, const SolverInput& input) {
    if (isBatchScript(command.program()))
        for (const auto& [name, value] : input.values.asKeyValueRange())
            if (command.mentions(name) && !isHarmlessToScripts(value))
                return QCoreApplication::translate(
                           "Duel", "A batch file could take the labels “%1” for a command. Rename "
                                   "them, or name your program itself instead of the batch file.")
                    .arg(excerpt(value));
    return std::nullopt;
}

} // namespace

SolverRun runSolver(const ExternalSolver& solver, const SolverInput& input,
                    const std::atomic<bool>* cancelled) {
    if (const std::optional<QString> refusal = refusalOf(solver.command, input))
        return {.errors = *refusal};
    const QTemporaryDir folder(QDir::temp().filePath("sokoscope-duel-XXXXXX"));
    if (!folder.isValid())
        return {.errors = folder.errorString()};
    QFile file(folder.filePath("map." + input.suffix));
    const QByteArray bytes = input.text.toUtf8();
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return {.errors = file.errorString()};
    file.close();

    QMap<QString, QString> values = input.values;
    values["map"] = QDir::toNativeSeparators(file.fileName());
    const bool feeds = solver.feedsStandardInput || !solver.command.mentions("map");
    ProcessTree tree;
    tree.root().setStandardInputFile(feeds ? file.fileName() : QProcess::nullDevice());
    if (!tree.start(solver.command.program(), solver.command.arguments(values)))
        return {.errors = tree.root().errorString()};
    return watchSolver(tree.root(), QDeadlineTimer(solver.timeout), cancelled);
}

} // namespace sokoscope
