#include "formats/maps/reading/cell_fields.h"

#include "formats/maps/reading/line_pieces.h"
#include "rules/geometry.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// Collects the fields of one row.
class FieldRow {
public:
    explicit FieldRow(Row::Kind kind) : m_row{{}, kind, false, true} {}

    void addCell(QChar cell) {
        m_row.cells.append(QString(std::exchange(m_row.emptyAfter, 0), ' ')).append(cell);
        ++m_filled;
    }

    void addEmpty() { ++(m_filled == 0 ? m_row.emptyBefore : m_row.emptyAfter); }

    void addOdd(QStringView word) {
        addCell(oddCell);
        m_row.oddWords << word.toString();
    }

    /// For a field that is not of the row's kind. False once there are too many for any row.
    bool addMisfit(QStringView word) {
        constexpr int mostMisfits = 8;
        addOdd(word);
        m_row.doubtful = true;
        return ++m_misfits <= mostMisfits;
    }

    std::optional<Row> row() const { return 4 * m_misfits <= m_filled ? std::optional(m_row) : std::nullopt; }

private:
    Row m_row;
    qsizetype m_filled = 0;
    int m_misfits = 0;
};

bool addNumber(FieldRow& fields, QStringView word) {
    const std::optional<int> number = wholeNumber(word);
    if (!number)
        return fields.addMisfit(word);
    if (*number >= 0 && *number <= 9)
        fields.addCell(QChar('0' + *number));
    else
        fields.addOdd(word);
    return true;
}

std::optional<Row> symbolsBetween(QStringView text, QChar separator) {
    FieldRow fields(Row::Kind::Bare);
    for (const QStringView field : text.tokenize(separator)) {
        const QStringView cell = field.trimmed();
        if (cell.isEmpty())
            fields.addEmpty();
        else if (cell.size() == 1 && !cell[0].isDigit())
            fields.addCell(cell[0]);
        // A time stamp before the cells is not a bad cell.
        else if (cell.contains(']') || cell.contains(':') || !fields.addMisfit(cell))
            return std::nullopt;
    }
    std::optional<Row> row = fields.row();
    if (!row || row->cells.size() < minSide)
        return std::nullopt;
    row->doubtful = std::any_of(row->cells.cbegin(), row->cells.cend(),
                                [](QChar cell) { return !isMapSymbol(cell) && cell != ' '; });
    return row;
}

/// Spaces may be floor, so they count as separators only where that explains a word, as in `# - NaN - #`.
std::optional<Row> spacedSymbolsWithWord(QStringView text) {
    if (!text.startsWith(u"# ") || !text.endsWith(u" #") || text.contains(u"  "))
        return std::nullopt;
    const auto isWord = [](const QString& word) {
        return word.size() > 1 && !std::all_of(word.begin(), word.end(), isMapSymbol);
    };
    std::optional<Row> row = symbolsBetween(text, ' ');
    if (!row || std::none_of(row->oddWords.cbegin(), row->oddWords.cend(), isWord))
        return std::nullopt;
    row->cells = row->cells.split(QString(), Qt::SkipEmptyParts).join(' ');
    return row;
}

} // namespace

std::optional<Row> numberFields(QStringView text) {
    const auto isPunctuation = [](QChar c) { return c == ',' || c == ';' || c == '|'; };
    const bool punctuated = std::any_of(text.begin(), text.end(), isPunctuation);
    FieldRow fields(Row::Kind::Numbers);
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        if (i < text.size() && !(punctuated ? isPunctuation(text[i]) : text[i] == '\t'))
            continue;
        const QStringView field = text.sliced(start, i - start).trimmed();
        start = i + 1;
        const QList<QStringView> words = piecesBetween(field, u" \t");
        const auto isNumber = [](QStringView word) { return wholeNumber(word).has_value(); };
        if (field.isEmpty())
            fields.addEmpty();
        // Between separators, `about 1` is one bad cell.
        const bool isOneCell =
            punctuated && words.size() > 1 && !std::all_of(words.begin(), words.end(), isNumber);
        for (const QStringView word : isOneCell ? QList{field} : words)
            if (!addNumber(fields, word))
                return std::nullopt;
    }
    return fields.row();
}

std::optional<Row> symbolFields(QStringView text) {
    const QStringView core = text.trimmed();
    for (const QChar separator : QStringView(u",;\t|"))
        if (core.count(separator) >= minSide - 1)
            return symbolsBetween(text, separator);
    return spacedSymbolsWithWord(core);
}

std::optional<Row> characterFields(const QStringList& strings) {
    if (strings.size() < minSide)
        return std::nullopt;
    FieldRow fields(Row::Kind::Quoted);
    for (const QString& text : strings) {
        if (text.size() == 1)
            fields.addCell(text[0]);
        else if (!fields.addMisfit(text))
            return std::nullopt;
    }
    std::optional<Row> row = fields.row();
    if (row && std::all_of(row->cells.cbegin(), row->cells.cend(),
                           [](QChar cell) { return (cell >= '0' && cell <= '9') || cell == oddCell; }))
        row->kind = Row::Kind::Numbers;
    return row;
}

} // namespace sokoscope::reading
