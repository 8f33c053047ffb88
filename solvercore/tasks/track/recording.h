#pragma once

#include "formats/expected.h"

#include <QFile>

#include <optional>

namespace sokoscope {

/// What a car has sent so far: in memory, and byte for byte in a file, which is a log like any other.
class Recording {
public:
    /// In memory only.
    explicit Recording(QByteArray bytes = {}) : m_bytes(std::move(bytes)) {}

    ~Recording() { finish(); }

    /// From now on each byte is handed to the system as it comes. A file that exists is never overwritten.
    [[nodiscard]] std::optional<Failure> writeTo(const QString& fileName);

    /// Fails if the file takes no more, though the bytes are still kept in memory. Bytes past `maxTrackBytes`
    /// are dropped.
    [[nodiscard]] std::optional<Failure> append(QByteArrayView bytes);

    /// Closes the file, and removes it if nothing came.
    void finish();

    const QByteArray& bytes() const { return m_bytes; }

    bool isFull() const;

    /// Empty if it has none.
    QString fileName() const { return m_file.fileName(); }

private:
    QByteArray m_bytes;
    QFile m_file;
};

/// Where recordings go unless the user says otherwise.
QString recordingsFolder();

/// A name by the date and time that no file there has. The folder is made if need be.
QString newRecordingName(const QString& folder);

/// That a recording has reached a limit, and ends.
QString recordingIsFullText();

} // namespace sokoscope
