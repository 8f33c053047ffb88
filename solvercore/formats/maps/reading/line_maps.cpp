#include "formats/input_limits.h"
#include "formats/maps/reading/cell_fields.h"
#include "formats/maps/reading/cut_frames.h"
#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/line_marks.h"
#include "formats/maps/reading/line_pieces.h"
#include "formats/maps/reading/map_keys.h"
#include "formats/maps/reading/row_run.h"
#include "formats/maps/reading/run_length_rows.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

/// A key belongs to a grid if no words stand between them, and at most this many other lines.
constexpr int mostLinesToKey = 3;

/// More lines than this that are no rows end a map, even an unfinished one.
constexpr int mostLinesInGap = 4;

Container containerOf(const Row& row, const QString& line) {
    if (row.kind == Row::Kind::Quoted ||
        (row.kind == Row::Kind::Numbers && line.contains(',') && (line.contains('{') || line.contains('['))))
        return Container::SourceCode;
    const bool prefixed = line.contains(':') || line.contains(']') || line.contains('>');
    return row.wrapped && prefixed && row.labels.isEmpty() ? Container::Log : Container::Rows;
}

/// Goes through the text once. Each line is a key, rows or other text; rows that belong together form a run,
/// and a run that looks like a map is kept with the title and the keys that are next to it.
class LineFinder {
public:
    FoundMaps find(QStringView text) {
        m_rest = text;
        while (!m_rest.isEmpty() && m_clear.size() <= maxMapsInFile)
            readLine();
        finishMap();
        dropKeysAbove();
        FoundMaps found{m_clear.isEmpty() ? m_faint : m_clear, m_strayLines > 0, m_unused};
        if (!m_clear.isEmpty()) {
            for (const FoundMap& map : std::as_const(m_faint))
                found.unusedData << map.lines();
            found.otherText |= !m_faint.isEmpty();
        }
        for (FoundMap& map : found.maps) {
            if (m_sawLog)
                map.container = Container::Log;
            if (map.container == Container::Log)
                map.title.clear();
        }
        found.cutFrames = m_cut;
        dropCutFrames(found, m_line);
        return found;
    }

private:
    static QStringView takeLine(QStringView& text) {
        const qsizetype end = text.indexOf('\n');
        const QStringView line = end < 0 ? text : text.first(end);
        text = end < 0 ? QStringView() : text.sliced(end + 1);
        return line;
    }

    static bool isBlank(QStringView line) {
        return std::all_of(line.begin(), line.end(),
                           [](QChar c) { return QStringView(u" \t,;").contains(c); });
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
            const std::optional<Row> row = numberFields(numbers += ' ' + next.left(closing));
            if (!row || row->doubtful || row->cells.size() > maxWidth)
                return;
            if (closing >= 0) {
                line = line.first(opening + 1) + numbers + next.sliced(closing);
                m_rest = rest;
                m_line += lines;
                return;
            }
        }
    }

    /// Then `3#` is the map's number, as Chinese writes it.
    bool wallFollows() const {
        QStringView rest = m_rest;
        const QList<Row> rows = runLengthRows(takeLine(rest));
        return rows.size() == 1 && rows.first().isAllWall();
    }

    /// With one row to a line, only a top border such as `7#` shows that digits are run lengths.
    QList<Row> rowsOf(const QString& line) {
        const QStringView core = QStringView(line).trimmed();
        const bool mayBeTop = core.endsWith('#') && core.front().isDigit() && !core.contains(' ');
        if (m_runLengths || mayBeTop) {
            QList<Row> rows = runLengthRows(line);
            m_runLengths = !rows.isEmpty() && (m_runLengths || (rows.first().isAllWall() && !wallFollows()));
            if (m_runLengths)
                return rows;
        }
        return rowsInLine(line);
    }

    void readLine() {
        const QString original = withoutColourCodes(takeLine(m_rest));
        const int number = ++m_line;
        const std::optional<KeyValue> key = parseKeyLine(original);
        const bool mayBeGap =
            !m_runEnded && !m_runLengths && !(key && isKnownKey(key->key)) && isUnfinished(m_map.rows);
        if (key && !mayBeGap && readKey(*key))
            return;
        QString line = cleanLine(original);
        joinWrappedRow(line);
        const QList<Row> rows = rowsOf(line);
        if (mayBeGap && (readGap(line, rows) || (key && readKey(*key))))
            return;
        if (rows.isEmpty()) {
            readText(original, line);
            return;
        }
        // Each statement of source code is a map, unless there is a statement for each row.
        if (beginsStatement(line))
            endStatement();
        const Container container = containerOf(rows.first(), line);
        for (Row row : rows) {
            row.line = number;
            addRow(row, container, original, line);
        }
        // Strings with no commas between them are one string, which a comma ends.
        const bool hasComma = line.contains(',');
        const bool endsString =
            hasComma && m_linesWithoutComma >= minSide - 1 && rows.first().kind == Row::Kind::Quoted;
        m_linesWithoutComma = hasComma ? 0 : m_linesWithoutComma + 1;
        if (endsString || endsStatement(line))
            endStatement();
        m_strayLines += original.contains(u"//") || original.contains(u"/*");
    }

    void endStatement() {
        m_runEnded |= std::exchange(m_rowsInStatement, 0) >= minSide && !isUnfinished(m_map.rows);
    }

    /// A line that is no row of an unfinished map is kept in it if the map goes on just below. It is chatter
    /// or a damaged row, and only the finished map shows which.
    bool readGap(const QString& line, const QList<Row>& rows) {
        if (isBlank(line) || m_line == m_gapEnd)
            return false;
        if (m_line > m_gapEnd) {
            const bool isRow =
                rows.size() > 1 || (!rows.isEmpty() && continuesRun(m_map.rows, rows.first(), 0));
            if (isRow || !findGapEnd(line))
                return false;
        }
        const Row& top = m_map.rows.first();
        m_map.rows << Row{.cells = top.cells,
                          .kind = top.kind,
                          .wrapped = true,
                          .line = m_line,
                          .unreadable = true,
                          .oddWords = {line.trimmed()}};
        return true;
    }

    bool findGapEnd(QString line) {
        QStringView rest = m_rest;
        for (int lines = 1; lines <= mostLinesInGap && !rest.isEmpty() && !isFrameMark(line); ++lines) {
            const QStringView next = takeLine(rest);
            if (const std::optional<KeyValue> key = parseKeyLine(next); key && isKnownKey(key->key))
                return false;
            line = cleanLine(next);
            if (const QList<Row> rows = rowsInLine(line);
                rows.size() == 1 && resumesRun(m_map.rows, rows.first())) {
                m_gapEnd = m_line + lines;
                return true;
            }
        }
        return false;
    }

    bool isNearMap() const { return !m_wordsSinceMap && m_line - m_lastMapLine <= mostLinesToKey + 1; }

    bool readKey(const KeyValue& entry) {
        const bool known = isKnownKey(entry.key);
        const bool below = m_map.rows.size() >= minSide && m_map.container == Container::Rows;
        // Our files may have been edited by hand, but we never write the car.
        const bool owned =
            (m_map.ours && entry.key != "car") || (isNearMap() && (known || m_blankLines == 0));
        const bool isPose = entry.key == "car" && (m_betweenFrames || m_map.container == Container::Log);
        if (isPose) {
            m_unused << LineSpan{m_line, m_line};
            ++m_strayLines;
        } else if (below && owned) {
            m_map.keys << KeyLine{entry, m_line};
            m_map.ours |= entry.key == "format";
            m_lastMapLine = m_line;
        } else if (known) {
            dropFarKeysAbove();
            m_keysAbove << KeyLine{entry, m_line};
            m_lastLineAbove = m_line;
        } else {
            return false;
        }
        m_runEnded |= below;
        return true;
    }

    void dropKeysAbove() {
        for (const KeyLine& key : std::exchange(m_keysAbove, {})) {
            ++m_strayLines;
            if (key.entry.key == "title")
                m_title = key.entry.value;
            else
                m_unused << LineSpan{key.line, key.line};
        }
    }

    void dropFarKeysAbove() {
        if (m_line - m_lastLineAbove > mostLinesToKey + 1)
            dropKeysAbove();
    }

    void readText(QStringView original, const QString& line) {
        const bool blank = isBlank(line);
        m_blankLines += blank;
        m_runEnded |= !blank;
        const QString title = titleIn(original);
        if (blank && title.isEmpty())
            return;
        ++m_strayLines;
        m_sawLog = m_sawLog || showsLog(line);
        const bool isMark = isFrameMark(line);
        if (isMark)
            m_betweenFrames = line.contains(u"END", Qt::CaseInsensitive);
        const bool isTrailer = m_map.rows.size() >= minSide && m_blankLines == 0 && isNearMap();
        if (namesMapData(line) || (isTrailer && isValueLine(line)))
            m_unused << LineSpan{m_line, m_line};
        if (hasWords(line) && !line.startsWith(u"```") && !isMark) {
            m_wordsSinceMap = true;
            // Keys that we do not know, or one title, may stand between the keys and their grid. But a car
            // before other words is a pose in a log.
            if (!m_keysAbove.isEmpty() && parseKeyLine(original))
                m_lastLineAbove = m_line;
            else if (m_line > m_lastLineAbove + 1 ||
                     (!m_keysAbove.isEmpty() && m_keysAbove.last().entry.key == "car"))
                dropKeysAbove();
        }
        const bool isCode = line.contains('=') || line.contains('{') || line.contains('"');
        if (!isCode && !title.isEmpty())
            m_title = title;
    }

    void addRow(const Row& row, Container container, const QString& original, const QString& line) {
        const bool resumes = row.line == m_gapEnd;
        if (m_map.rows.isEmpty() || m_runEnded || !(resumes || continuesRun(m_map.rows, row, m_blankLines))) {
            finishMap();
            dropFarKeysAbove();
            m_firstLine = original;
            m_firstLineNamesData = namesMapData(line);
            m_map.title = std::exchange(m_title, {});
            m_map.keys = std::exchange(m_keysAbove, {});
            m_rowsInStatement = m_linesWithoutComma = 0;
            m_map.container = container;
        }
        if (m_map.rows.size() < mostRowsKept)
            m_map.rows << row;
        ++m_rowsInStatement;
        m_blankLines = 0;
        m_runEnded = m_wordsSinceMap = m_betweenFrames = false;
        m_lastMapLine = m_line;
    }

    void finishMap() {
        FoundMap map = std::exchange(m_map, {});
        if (map.rows.isEmpty())
            return;
        m_strayLines += dropChatter(map.rows);
        if (!map.ours) {
            tidyRun(map.rows);
            if (const qsizetype before = rowsBeforeFrame(map.rows); before > 0) {
                (map.rows[before - 1].startsWithWall() ? m_cut : m_unused)
                    << LineSpan{map.rows.first().line, map.rows[before - 1].line};
                map.rows.remove(0, before);
                ++m_strayLines;
            }
        }
        const Likeness likeness = map.ours ? Likeness::Clear : likenessOf(map.rows);
        if (likeness == Likeness::None) {
            discard(map);
            return;
        }
        m_strayLines -= !map.title.isEmpty();
        m_lastKeptLine = map.lines().last;
        if (likeness == Likeness::Clear)
            m_clear << map;
        else if (m_faint.size() <= maxMapsInFile)
            m_faint << map;
    }

    void discard(const FoundMap& map) {
        // What looked like a row may be the next map's title, such as `## 3 ##`.
        const QString title = map.rows.size() == 1 ? titleIn(m_firstLine) : QString();
        if (m_title.isEmpty())
            m_title = title.isEmpty() ? map.title : title;
        if (m_keysAbove.isEmpty())
            m_keysAbove = map.keys;
        m_strayLines += map.rows.size() > 1 || !isRuler(map.rows.first());
        const auto isInnerRow = [](const Row& row) {
            return !row.doubtful && row.cells.contains('#') && !row.isAllWall();
        };
        const Row& first = map.rows.first();
        const bool isTrailer = first.kind == Row::Kind::Numbers && first.wrapped && m_lastKeptLine > 0 &&
                               first.line == m_lastKeptLine + 1;
        if (m_firstLineNamesData || isTrailer || std::any_of(map.rows.begin(), map.rows.end(), isInnerRow))
            m_unused << map.lines();
    }

    QStringView m_rest;
    int m_line = 0;

    // The run that is being read.
    FoundMap m_map;
    QString m_firstLine;
    bool m_firstLineNamesData = false;
    int m_rowsInStatement = 0;
    int m_linesWithoutComma = 0;
    bool m_runLengths = false;
    int m_gapEnd = 0; ///< The line on which it goes on.

    // What has come since its last row.
    int m_lastMapLine = 0;
    int m_blankLines = 0;
    bool m_runEnded = false;
    bool m_wordsSinceMap = false;
    bool m_betweenFrames = false;

    // For the next map.
    QString m_title;
    QList<KeyLine> m_keysAbove;
    int m_lastLineAbove = 0;

    int m_lastKeptLine = 0;
    int m_strayLines = 0;
    bool m_sawLog = false;
    QList<FoundMap> m_clear;
    QList<FoundMap> m_faint;
    QList<LineSpan> m_unused;
    QList<LineSpan> m_cut;
};

} // namespace

FoundMaps findMapsInLines(const QString& text) {
    return LineFinder().find(text);
}

} // namespace sokoscope::reading
