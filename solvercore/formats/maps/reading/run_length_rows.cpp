#include "formats/maps/reading/run_length_rows.h"

#include "rules/geometry.h"

#include <optional>

namespace sokoscope::reading {

namespace {

// Larger than any board, so a large level is still reported as too large, but a short text stays small.
constexpr int widestExpandedRow = 64;
constexpr int mostExpandedRows = 64;

/// Writes out `3#` and `2(#-)`. Floor becomes a space, as in classic text, which it is.
std::optional<QString> withRunsExpanded(QStringView text) {
    struct Group {
        qsizetype start;
        int count;
    };

    QString cells;
    QList<Group> open;
    int count = 0;
    for (const QChar character : text) {
        if (character >= '0' && character <= '9') {
            count = 10 * count + character.digitValue();
            if (count == 0 || count > widestExpandedRow)
                return std::nullopt;
            continue;
        }
        const int times = std::max(std::exchange(count, 0), 1);
        if (character == '(') {
            open << Group{cells.size(), times};
        } else if (character == ')' && !open.isEmpty()) {
            const Group group = open.takeLast();
            cells += cells.sliced(group.start).repeated(group.count - 1);
        } else if (QStringView(u"#@$.*+-_ ").contains(character)) {
            cells += QString(times, character == '-' || character == '_' ? QChar(' ') : character);
        } else {
            return std::nullopt;
        }
        if (cells.size() > widestExpandedRow)
            return std::nullopt;
    }
    return open.isEmpty() && count == 0 ? std::optional(cells) : std::nullopt;
}

} // namespace

QList<Row> runLengthRows(QStringView line) {
    QList<Row> rows;
    for (const QStringView part : line.trimmed().tokenize(u'|', Qt::SkipEmptyParts)) {
        std::optional<QString> cells = withRunsExpanded(part);
        while (cells && cells->endsWith(' '))
            cells->chop(1);
        if (!cells || cells->size() < minSide || !cells->contains('#'))
            return {};
        if (rows.size() == mostExpandedRows)
            break;
        rows << Row{*cells, Row::Kind::Bare, false, true};
    }
    if (rows.size() > 1)
        rows.first().startsMap = true;
    return rows;
}

} // namespace sokoscope::reading
