#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace sokoscope::test {

struct CliRun {
    int status = -1; ///< -1 if it crashed or hung.
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

inline CliRun finishCli(QProcess& process) {
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
            QString::fromUtf8(process.readAllStandardError()).remove('\r')};
}

/// Runs the real program.
inline CliRun runCli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(SOKOSCOPE_CLI, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finishCli(process);
}

} // namespace sokoscope::test
