#pragma once

#include <QHash>
#include <QStringList>

namespace sokoscope::reading {

/// Stands for a cell that is no single symbol, such as `NaN` or `12`. Its text is in `Row::oddWords`.
inline constexpr QChar oddCell = u'\x1A';

/// What may be one row of a map, with one character for each cell.
struct Row {
    enum class Kind : std::uint8_t { Bare, Quoted, Numbers };

    QString cells; ///< Spaces are still in it: only the whole map shows whether they are floor.
    Kind kind = Kind::Bare;
    bool doubtful = false; ///< It counts only beside rows of its own width.
    bool wrapped = false;  ///< Other text stood around or between its cells.
    int line = 0;
    bool startsMap = false;  ///< The first row of a map that stands on one line.
    bool unreadable = false; ///< A line that is no row, in the place of one. Its text is the odd word.

    // The empty fields at the ends of a table's row: only the other rows show whether they are cells.
    int emptyBefore = 0;
    int emptyAfter = 0;

    /// The text of each `oddCell`. Only their order in the whole map counts, so rows may be cut anew.
    QStringList oddWords;

    /// Labels such as the 7 of `B(7)`, by the number of cells before theirs that are not spaces.
    QHash<qsizetype, QString> labels;

    qsizetype width() const { return QStringView(cells).trimmed().size(); }

    QChar wall() const { return kind == Kind::Numbers ? '1' : '#'; }

    bool isAllWall() const;

    /// Like the top or bottom of a map, even with a few holes.
    bool isMostlyWall() const;

    bool startsWithWall() const { return QStringView(cells).trimmed().startsWith(wall()); }
};

/// Whether a dialect that is not numbers has it. A space is not counted.
bool isMapSymbol(QChar character);

/// The rows in one clean line: usually one or none, but a whole map may stand on a line.
QList<Row> rowsInLine(const QString& line);

} // namespace sokoscope::reading
