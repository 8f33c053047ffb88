#pragma once

#include <QList>
#include <QString>

namespace sokoscope::reading {

/// What may be one row of a map, with one character for each cell.
struct Row {
    enum class Kind : std::uint8_t { Bare, Quoted, Numbers };

    QString cells; ///< Spaces are still in it: only the whole map shows whether they are floor.
    Kind kind = Kind::Bare;
    bool doubtful = false; ///< It counts only beside rows of its own width.
    bool wrapped = false;  ///< Other text stood around or between its cells.
    int line = 0;

    qsizetype width() const { return QStringView(cells).trimmed().size(); }

    bool isAllWall() const;
};

/// The rows in one clean line: usually one or none, but a whole map may stand on a line.
QList<Row> rowsInLine(const QString& line);

} // namespace sokoscope::reading
