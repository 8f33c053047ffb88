#pragma once

#include "formats/expected.h"
#include "formats/input_limits.h"

#include <QByteArray>

#include <optional>

namespace sokoscope {

/// `-` is standard input. Refuses folders and anything over `limit` bytes. Failures name the file.
Expected<QByteArray> readFileBytes(const QString& fileName, int limit = maxFileBytes);

/// UTF-8, UTF-16 or GBK, by content; every line end becomes `\n`. Refuses binary data.
Expected<QString> decodeText(const QByteArray& bytes);

/// The same for what a program or a car printed, in which a reset or a C string's end leaves zero bytes.
Expected<QString> decodeCapture(const QByteArray& bytes);

/// That, or else the bytes as they are: what was printed among binary data can still be read.
QString printedText(const QByteArray& bytes);

Expected<QString> readTextFile(const QString& fileName,
                               Expected<QString> (*decode)(const QByteArray&) = decodeText);

/// Replaces the file in one step, or leaves it as it was and says why.
[[nodiscard]] std::optional<Failure> saveFile(const QString& fileName, const QByteArray& bytes);

/// Whether both names lead to one file or folder that exists.
bool isSameFile(const QString& a, const QString& b);

/// The file's name for messages, in which `-` is "standard input".
QString displayName(const QString& fileName);

/// "FILE:LINE: message". Lines count from 1, and 0 is left out.
Failure inFile(const QString& fileName, const QString& message, int line = 0);

/// For anything over that many bytes.
Failure tooLarge(int limit = maxFileBytes);

/// With `\n` for CRLF and for a lone CR.
QString withPlainLineEnds(QString text);

/// Full-width forms and typographic dashes, quotes and spaces as ASCII, one for one.
QString withAsciiForms(QString text);

} // namespace sokoscope
