#include "formats/maps/reading/line_pieces.h"

#include "formats/text_file.h"
#include "rules/geometry.h"

#include <cmath>

namespace sokoscope::reading {

namespace {

/// A number of several digits is kept as one character of the private use area.
constexpr char16_t firstLargeNumber = 0xE000;
constexpr uint largestKeptNumber = 0xFFF;

} // namespace

QString cleanLine(QStringView line) {
    constexpr char16_t escape = 0x1B;
    const QString text = withAsciiForms(line.toString());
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
        } else if (character == escape) {
            while (i < text.size() && !text[i].isLetter())
                ++i;
        } else if (character == '\t' ||
                   (character.unicode() >= ' ' && character.category() != QChar::Other_Format)) {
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

std::optional<QString> numberCells(QStringView text) {
    QString cells;
    for (const QStringView word : piecesBetween(text, u" \t,;|")) {
        const std::optional<int> number = wholeNumber(word);
        if (!number)
            return std::nullopt;
        const auto value = uint(*number);
        cells += QChar(value < 10 ? '0' + value : firstLargeNumber + std::min(value, largestKeptNumber));
    }
    return cells;
}

QString symbolText(QChar cell) {
    const uint number = uint(cell.unicode()) - firstLargeNumber;
    return number < largestKeptNumber ? QString::number(number)
           : cell.isPrint()           ? QString(cell)
                                      : QString::asprintf("U+%04X", cell.unicode());
}

std::optional<QString> separatedCells(QStringView line) {
    QStringView core = line.trimmed();
    for (const QChar separator : QStringView(u",;\t|")) {
        if (core.count(separator) < minSide - 1)
            continue;
        QString cells;
        for (const QStringView field : core.tokenize(separator)) {
            const QStringView cell = field.trimmed();
            if (cell.size() > 1 || (cell.size() == 1 && cell[0].isDigit()))
                return std::nullopt;
            cells += cell.isEmpty() ? QChar(' ') : cell[0];
        }
        cells = cells.trimmed();
        return cells.size() >= minSide ? std::optional(cells) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace sokoscope::reading
