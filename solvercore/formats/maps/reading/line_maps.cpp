#include "formats/input_limits.h"
#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/line_pieces.h"
#include "formats/maps/reading/map_keys.h"
#include "formats/maps/reading/row_run.h"

#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

/// Far more than any board has, so a run that is cut here is still reported as too large.
constexpr int mostRowsKept = 1000;
constexpr int longestTitle = 200;

QString titleIn(QStringView line) {
    static const QRegularExpression marks(R"(^[\s;#/*=\-\x{FEFF}]+|[\s#/*=\-]+$|^(?i:title|name)\s*:\s*)");
    const bool hasWords = std::any_of(line.begin(), line.end(), [](QChar c) { return c.isLetterOrNumber(); });
    return hasWords && line.size() <= longestTitle && !line.startsWith(u"```") ? line.toString().remove(marks)
                                                                               : QString();
}

class LineFinder {
public:
    FoundMaps find(QStringView text) {
        m_rest = text;
        while (!m_rest.isEmpty() && m_clear.size() <= maxMapsInFile)
            readLine();
        finishMap();
        FoundMaps found{m_clear.isEmpty() ? m_faint : m_clear, m_strayLines > 0};
        found.otherText |= !m_clear.isEmpty() && !m_faint.isEmpty();
        for (FoundMap& map : found.maps) {
            if (m_sawLog)
                map.container = Container::Log;
            if (map.container == Container::Log)
                map.title.clear();
        }
        return found;
    }

private:
    static QStringView takeLine(QStringView& text) {
        const qsizetype end = text.indexOf('\n');
        const QStringView line = end < 0 ? text : text.first(end);
        text = end < 0 ? QStringView() : text.sliced(end + 1);
        return line;
    }

    /// Joins a row of numbers that a formatter has wrapped over several lines.
    void joinWrappedRow(QString& line) {
        const qsizetype opening = std::max(line.lastIndexOf('{'), line.lastIndexOf('['));
        if (opening < 0 || line.indexOf('}', opening) >= 0 || line.indexOf(']', opening) >= 0)
            return;
        QString numbers = line.sliced(opening + 1);
        QStringView rest = m_rest;
        for (int lines = 1; lines <= maxWidth + 1 && !rest.isEmpty(); ++lines) {
            const QString next = cleanLine(takeLine(rest));
            const qsizetype closing = next.indexOf(line[opening] == '{' ? '}' : ']');
            const std::optional<QString> cells = numberCells(numbers += ' ' + next.left(closing));
            if (!cells || cells->size() > maxWidth)
                return;
            if (closing >= 0) {
                line = line.first(opening + 1) + numbers + next.sliced(closing);
                m_rest = rest;
                m_line += lines;
                return;
            }
        }
    }

    void readLine() {
        const QStringView original = takeLine(m_rest);
        const int number = ++m_line;
        if (readKey(original))
            return;
        QString line = cleanLine(original);
        joinWrappedRow(line);
        const QList<Row> rows = rowsInLine(line);
        for (Row row : rows) {
            row.line = number;
            addRow(row, original, line);
        }
        if (!rows.isEmpty()) {
            m_strayLines += original.contains(u"//") || original.contains(u"/*");
            return;
        }
        const bool blank = piecesBetween(line, u" \t,;").isEmpty();
        m_blankLines += blank;
        m_runEnded |= !blank;
        if (!blank || !titleIn(original).isEmpty())
            noteText(original, line);
    }

    bool readKey(QStringView original) {
        const bool follows = m_map.rows.size() >= minSide && m_map.container == Container::Rows;
        const std::optional<KeyValue> entry = parseKeyLine(original);
        if (!entry || !(follows || isKnownKey(entry->key)))
            return false;
        if (follows && (isKnownKey(entry->key) || m_map.ours || m_blankLines == 0)) {
            m_map.keys << KeyLine{*entry, m_line};
            m_map.ours |= entry->key == "format";
            m_runEnded = true;
            return true;
        }
        if (!follows)
            m_keysAbove << KeyLine{*entry, m_line};
        return !follows;
    }

    void noteText(QStringView original, const QString& line) {
        static const QRegularExpression logMark(R"(MAP_BEGIN|^\[[\d :.\-/]{5,30}\])");
        m_sawLog = m_sawLog || logMark.match(line).hasMatch();
        ++m_strayLines;
        const bool isCode = line.contains('=') || line.contains('{') || line.contains('"');
        if (const QString title = titleIn(original); !isCode && !title.isEmpty())
            m_title = title;
    }

    void addRow(const Row& row, QStringView original, const QString& line) {
        if (m_map.rows.isEmpty() || m_runEnded || !continuesRun(m_map.rows, row, m_blankLines)) {
            finishMap();
            m_firstLine = original;
            m_map.title = std::exchange(m_title, {});
            m_map.keys = std::exchange(m_keysAbove, {});
            if (row.kind == Row::Kind::Quoted || (row.kind == Row::Kind::Numbers && line.contains(',') &&
                                                  (line.contains('{') || line.contains('['))))
                m_map.container = Container::SourceCode;
            else if (row.wrapped && (line.contains(':') || line.contains(']') || line.contains('>')))
                m_map.container = Container::Log;
        }
        if (m_map.rows.size() < mostRowsKept)
            m_map.rows << row;
        m_blankLines = 0;
        m_runEnded = false;
    }

    void finishMap() {
        FoundMap map = std::exchange(m_map, {});
        if (map.rows.isEmpty())
            return;
        if (!map.ours)
            tidyRun(map.rows);
        const Likeness likeness = map.ours ? Likeness::Clear : likenessOf(map.rows);
        if (likeness == Likeness::None) {
            // What looked like a row may be the next map's title, such as `## 3 ##`.
            const QString title = map.rows.size() == 1 ? titleIn(m_firstLine) : QString();
            if (m_title.isEmpty())
                m_title = title.isEmpty() ? map.title : title;
            if (m_keysAbove.isEmpty())
                m_keysAbove = map.keys;
            ++m_strayLines;
            return;
        }
        m_strayLines -= !map.title.isEmpty();
        if (likeness == Likeness::Clear)
            m_clear << map;
        else if (m_faint.size() <= maxMapsInFile)
            m_faint << map;
    }

    QStringView m_rest;
    int m_line = 0;
    FoundMap m_map;
    QStringView m_firstLine;
    int m_blankLines = 0;
    bool m_runEnded = false;
    QString m_title;
    QList<KeyLine> m_keysAbove;
    int m_strayLines = 0;
    bool m_sawLog = false;
    QList<FoundMap> m_clear;
    QList<FoundMap> m_faint;
};

} // namespace

FoundMaps findMapsInLines(const QString& text) {
    return LineFinder().find(text);
}

Expected<FoundMaps> findLineMaps(const MapInput& input) {
    return findMapsInLines(input.text);
}

} // namespace sokoscope::reading
