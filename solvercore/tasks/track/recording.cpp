#include "tasks/track/recording.h"

#include "formats/text_file.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace sokoscope {

namespace {

struct RecordingText {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RecordingText)
};

Failure unwritable(const QFile& file) {
    return inFile(file.fileName(),
                  RecordingText::tr("The recording cannot be written: %1.").arg(file.errorString()));
}

} // namespace

std::optional<Failure> Recording::writeTo(const QString& fileName) {
    m_file.setFileName(fileName);
    if (m_file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return std::nullopt;
    const Failure failure = unwritable(m_file);
    m_file.setFileName({});
    return failure;
}

std::optional<Failure> Recording::append(QByteArrayView bytes) {
    bytes = bytes.first(std::min(bytes.size(), maxTrackBytes - m_bytes.size()));
    m_bytes.append(bytes);
    if (!m_file.isOpen() || m_file.write(bytes.data(), bytes.size()) == bytes.size())
        return std::nullopt;
    const Failure failure = unwritable(m_file);
    m_file.close();
    m_file.setFileName({});
    return failure;
}

void Recording::finish() {
    if (m_file.isOpen() && m_bytes.isEmpty() && m_file.remove())
        m_file.setFileName({});
    m_file.close();
}

bool Recording::isFull() const {
    return m_bytes.size() >= maxTrackBytes;
}

QString recordingsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Sokoscope/recordings";
}

QString newRecordingName(const QString& folder) {
    const QDir place(folder);
    place.mkpath(".");
    const QString stem = QDateTime::currentDateTime().toString("'car'-yyyyMMdd-HHmmss");
    QString name = stem + ".log";
    for (int copy = 2; place.exists(name); ++copy)
        name = QStringLiteral("%1-%2.log").arg(stem).arg(copy);
    return place.filePath(name);
}

QString recordingIsFullText() {
    return RecordingText::tr(
               "The limit was reached, and the rest was not read: %1 MiB, %L2 lines or frames, %L3 "
               "numbers or %L4 runs.")
        .arg(maxTrackBytes >> 20)
        .arg(maxTrackRecords)
        .arg(maxTrackNumbers)
        .arg(maxTrackRuns);
}

} // namespace sokoscope
