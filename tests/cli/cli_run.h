#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryFile>

namespace sokoscope::test {

struct CliRun {
    int status = -1; ///< -1 if it crashed or hung.
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

inline CliRun finishCli(QProcess& process) {
    process.waitForFinished(120'000);
    const bool exited = process.state() == QProcess::NotRunning &&
                        process.error() != QProcess::FailedToStart &&
                        process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
            QString::fromUtf8(process.readAllStandardError()).remove('\r')};
}

/// Runs the real program.
inline CliRun runCli(const QStringList& arguments, const QByteArray& input = {}) {
    // Writing to a pipe would raise SIGPIPE if the program exits before it reads.
    QTemporaryFile inputFile;
    if (!inputFile.open() || inputFile.write(input) != input.size())
        return {};
    inputFile.close();
    QProcess process;
    process.setStandardInputFile(inputFile.fileName());
    process.start(SOKOSCOPE_CLI, arguments);
    return finishCli(process);
}

/// The same, with a map whose rows are parted by `/` on standard input.
inline CliRun on(const char* map, const QString& command, const QStringList& options) {
    return runCli(QStringList{command, "-"} + options, QByteArray(map).replace('/', '\n'));
}

} // namespace sokoscope::test
