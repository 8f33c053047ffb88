#include "formats/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace sokoscope {

namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

bool openStandardInput(QFile& file) {
    // Not as the stream `stdin`: on Windows, Qt takes the end of a pipe that is read so for an error.
    constexpr int descriptor = 0;
#ifdef Q_OS_WIN
    _setmode(descriptor, _O_BINARY);
#endif
    return file.open(descriptor, QIODevice::ReadOnly);
}

} // namespace

bool isSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && !b.isEmpty() && QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

QString displayName(const QString& fileName) {
    return fileName == "-" ? TextFile::tr("standard input") : QDir::toNativeSeparators(fileName);
}

Failure inFile(const QString& fileName, const QString& message, int line) {
    if (line > 0)
        return {QStringLiteral("%1:%2: %3").arg(displayName(fileName), QString::number(line), message)};
    return {QStringLiteral("%1: %2").arg(displayName(fileName), message)};
}

Failure tooLarge(int limit) {
    return {TextFile::tr("It is larger than the limit of %1 MiB.").arg(limit >> 20)};
}

Expected<QByteArray> readFileBytes(const QString& fileName, int limit) {
    const auto unreadable = [&](const QFile& file) {
        return inFile(fileName, TextFile::tr("It cannot be read: %1.").arg(file.errorString()));
    };
    if (fileName.isEmpty())
        return Failure{TextFile::tr("The file name is empty.")};
    if (fileName != "-" && QFileInfo(fileName).isDir())
        return inFile(fileName, TextFile::tr("It is a folder, not a file."));
    QFile file(fileName);
    if (!(fileName == "-" ? openStandardInput(file) : file.open(QIODevice::ReadOnly)))
        return unreadable(file);
    if (file.size() > limit)
        return inFile(fileName, tooLarge(limit).message);

    // A pipe has no size, so the limit is checked while reading too.
    QByteArray bytes;
    for (QByteArray chunk; !(chunk = file.read(1 << 16)).isEmpty();) {
        bytes += chunk;
        if (bytes.size() > limit)
            return inFile(fileName, tooLarge(limit).message);
    }
    if (file.error() != QFile::NoError)
        return unreadable(file);
    return bytes;
}

Expected<QString> readTextFile(const QString& fileName, Expected<QString> (*decode)(const QByteArray&)) {
    const Expected<QByteArray> bytes = readFileBytes(fileName);
    if (!bytes)
        return bytes.failure();
    Expected<QString> text = decode(*bytes);
    if (!text)
        return inFile(fileName, text.error());
    return text;
}

std::optional<Failure> saveFile(const QString& fileName, const QByteArray& bytes) {
    // A device or a pipe is written to, since replacing it would destroy it.
    const bool replaces = !QFileInfo::exists(fileName) || QFileInfo(fileName).isFile();
    QSaveFile replacement(fileName);
    QFile device(fileName);
    QFileDevice& file = replaces ? static_cast<QFileDevice&>(replacement) : device;
    // Qt 6.4 commits even if its last buffered write fails, so flush first.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        (!replaces || replacement.commit()))
        return std::nullopt;
    const QString cause =
        QFileInfo(fileName).dir().exists() ? file.errorString() : TextFile::tr("its folder does not exist");
    return Failure{TextFile::tr("%1 cannot be saved: %2.").arg(QDir::toNativeSeparators(fileName), cause)};
}

} // namespace sokoscope
