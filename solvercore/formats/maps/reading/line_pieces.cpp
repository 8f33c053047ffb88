#include "formats/maps/reading/line_pieces.h"

#include "formats/text_file.h"

#include <cmath>

namespace sokoscope::reading {

QString withoutColourCodes(QStringView line) {
    constexpr char16_t escape = 0x1B;
    QString text;
    for (qsizetype start = 0; start < line.size();) {
        qsizetype code = line.indexOf(QChar(escape), start);
        if (code < 0)
            code = line.size();
        text += line.sliced(start, code - start);
        while (code < line.size() && !line[code].isLetter())
            ++code;
        start = code + 1;
    }
    return text;
}

QString cleanLine(QStringView line) {
    const QString text = withAsciiForms(withoutColourCodes(line));
    QString clean;
    clean.reserve(text.size());
    bool inString = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        const QChar next = i + 1 < text.size() ? text[i + 1] : QChar();
        inString ^= character == '"';
        if (!inString && character == '/' && (next == '/' || next == '*')) {
            const qsizetype end = next == '*' ? text.indexOf(u"*/", i + 2) : -1;
            if (end < 0)
                break;
            i = end + 1;
        } else if (character == '\t' ||
                   (character.unicode() >= ' ' && character != QChar::ReplacementCharacter &&
                    character.category() != QChar::Other_Format)) {
            clean += character;
        }
    }
    return clean;
}

QList<QStringView> piecesBetween(QStringView text, QStringView delimiters) {
    QList<QStringView> pieces;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && !delimiters.contains(text[i]))
            continue;
        if (i > start)
            pieces << text.sliced(start, i - start);
        start = i + 1;
    }
    return pieces;
}

QStringList quotedStrings(QStringView line) {
    QStringList strings;
    QChar quote;
    QString content;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (quote.isNull()) {
            if (line[i] == '"' || line[i] == '\'')
                quote = line[i];
        } else if (line[i] == quote) {
            strings << std::exchange(content, {});
            quote = {};
        } else if (line[i] == '\\' && i + 1 < line.size()) {
            const QChar escaped = line[++i];
            content += QStringView(u"nr0").contains(escaped) ? QChar('\n') : escaped;
        } else {
            content += line[i];
        }
    }
    return strings;
}

std::optional<int> wholeNumber(QStringView word) {
    if (word.endsWith('u', Qt::CaseInsensitive))
        word.chop(1);
    bool isNumber = false;
    const int value = word.toInt(&isNumber, word.startsWith(u"0x", Qt::CaseInsensitive) ? 16 : 10);
    if (isNumber)
        return value;
    const double real = word.toDouble(&isNumber);
    return isNumber && std::abs(real) < 1e9 && real == std::trunc(real) ? std::optional(int(real))
                                                                        : std::nullopt;
}

} // namespace sokoscope::reading
