#include "formats/input_limits.h"
#include "formats/text_file.h"

#include <QCoreApplication>
#include <QStringDecoder>

#include <algorithm>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace sokoscope {

namespace {

/// What a byte-order mark says. UTF-16 without one shows in an ASCII character: a line end, or one at an end.
std::optional<QStringConverter::Encoding> unicodeEncodingOf(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes); marked || bytes.size() < 2)
        return marked;
    const qsizetype last = bytes.size() / 2 - 1;
    for (const qsizetype index : {std::min(bytes.lastIndexOf('\n') / 2, last), last, qsizetype(0)}) {
        const QByteArrayView pair = bytes.sliced(2 * index, 2);
        if (const auto encoding = QStringConverter::encodingForData(pair, uchar(pair[0] | pair[1])))
            return encoding;
    }
    return std::nullopt;
}

/// Qt knows GBK by name only with ICU, which its Windows builds lack.
QString fromGbk(const QByteArray& bytes) {
#ifdef Q_OS_WIN
    constexpr UINT gbkCodePage = 936;
    QString text(bytes.size(), Qt::Uninitialized);
    text.resize(MultiByteToWideChar(gbkCodePage, 0, bytes.data(), int(bytes.size()),
                                    reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    // Windows has a private character for the byte 0xFF, which is common as noise on a serial line.
    return text.replace(QChar(0xF8F5), QChar::ReplacementCharacter);
#else
    if (QStringDecoder named("GB18030"); named.isValid())
        return named(bytes);
    return QStringDecoder(QStringConverter::System)(bytes);
#endif
}

QString decoded(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> encoding = unicodeEncodingOf(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return encoding || !decoder.hasError() ? text : fromGbk(bytes);
}

Failure binaryData() {
    return {QCoreApplication::translate("TextFile", "It holds binary data, not text.")};
}

} // namespace

Expected<QString> decodeText(const QByteArray& bytes) {
    if (bytes.size() > maxFileBytes)
        return tooLarge();
    const QString text = decoded(bytes);
    if (text.contains(QChar::Null))
        return binaryData();
    return withPlainLineEnds(text);
}

Expected<QString> decodeCapture(const QByteArray& bytes) {
    // Half the bytes of a log in UTF-16 are zeros, and a twelfth of compressed data is control characters.
    const qsizetype zeros = bytes.count('\0');
    if (zeros == 0 || 4 * zeros >= bytes.size() || QStringConverter::encodingForData(bytes))
        return decodeText(bytes);
    const auto controls = std::ranges::count_if(
        bytes, [](uchar byte) { return byte != 0 && (byte < '\t' || (byte > '\r' && byte < '\x1B')); });
    return 20 * controls > bytes.size() ? binaryData() : decodeText(QByteArray(bytes).replace('\0', ""));
}

QString printedText(const QByteArray& bytes) {
    const Expected<QString> text = decodeCapture(bytes);
    return text ? *text : QString::fromLatin1(bytes);
}

} // namespace sokoscope
