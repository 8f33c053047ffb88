#include "formats/input_limits.h"
#include "formats/text_file.h"

#include <QCoreApplication>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace sokoscope {

namespace {

constexpr int sniffedBytes = 4096;

/// Maps are nearly all ASCII, so without a byte-order mark every other byte of UTF-16 is 0.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray& bytes) {
    const qsizetype pairs = std::min<qsizetype>(bytes.size(), sniffedBytes) / 2;
    std::array<qsizetype, 2> zeros{};
    for (qsizetype i = 0; i < 2 * pairs; ++i)
        zeros[i % 2] += bytes[i] == 0;
    if (zeros[1] > pairs / 2 && zeros[0] < pairs / 8)
        return QStringConverter::Utf16LE;
    if (zeros[0] > pairs / 2 && zeros[1] < pairs / 8)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

#ifdef Q_OS_WIN
// Qt for Windows has no ICU, and the system's own code page need not be the Chinese one.
QString fromGbk(const QByteArray& bytes) {
    constexpr UINT gb18030 = 54936;
    QString text(bytes.size(), Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(gb18030, 0, bytes.constData(), int(bytes.size()),
                                      reinterpret_cast<wchar_t*>(text.data()), int(text.size())));
    return text;
}
#else
QString fromGbk(const QByteArray& bytes) {
    if (QStringDecoder decoder("GB18030"); decoder.isValid())
        return decoder(bytes);

    // Without ICU only ASCII and its full-width row are known, which is all that a grid needs.
    QString text;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const auto lead = uchar(bytes[i]);
        const uchar trail = i + 1 < bytes.size() ? uchar(bytes[i + 1]) : 0;
        if (lead < 0x80) {
            text += QChar(lead);
            continue;
        }
        i += trail >= 0x40;
        text += lead == 0xA3 && trail > 0xA0    ? QChar(0xFF00 + trail - 0xA0)
                : lead == 0xA1 && trail == 0xE7 ? QChar(0xFF04)
                                                : QChar(QChar::ReplacementCharacter);
    }
    return text;
}
#endif

QString decodeByContent(const QByteArray& bytes) {
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return encoding || !decoder.hasError() ? text : fromGbk(bytes);
}

bool looksBinary(const QString& text) {
    const QStringView start = QStringView(text).left(sniffedBytes);
    const auto controls = std::count_if(start.begin(), start.end(), [](QChar character) {
        constexpr char16_t escape = 0x1B; // Colours a serial log.
        return character.unicode() < ' ' && !character.isSpace() && character.unicode() != escape;
    });
    return controls > 1 + start.size() / 32 || text.contains(QChar(0));
}

} // namespace

Expected<QString> decodeText(const QByteArray& bytes) {
    if (bytes.size() > maxFileBytes)
        return tooLarge();
    const QString text = decodeByContent(bytes);
    if (looksBinary(text))
        return Failure{QCoreApplication::translate("TextFile", "It holds binary data, not text.")};
    return withPlainLineEnds(text);
}

} // namespace sokoscope
