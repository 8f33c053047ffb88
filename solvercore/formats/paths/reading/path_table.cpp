#include "formats/maps/reading/line_pieces.h"
#include "formats/paths/reading/path_points.h"

namespace sokoscope::reading {

namespace {

QStringList fieldsOf(QStringView line) {
    static const QRegularExpression separator("[,;\t]");
    QStringList fields = line.toString().remove('"').remove(QChar::ByteOrderMark).toLower().split(separator);
    for (QString& field : fields)
        field = field.trimmed();
    return fields;
}

} // namespace

/// A table with columns named x and y, to_x and to_y, or row and col. Some lines may stand above its header.
ShapeReading readTable(const PathInput& input) {
    constexpr int lastHeaderLine = 10;
    constexpr int longestHeader = 500;
    PointList list{.orderKnown = true};
    qsizetype xColumn = -1;
    qsizetype yColumn = -1;
    int number = 0;
    for (const QStringView line : QStringView(input.text).tokenize(u'\n')) {
        const bool inRows = xColumn >= 0 && yColumn >= 0;
        if (++number > lastHeaderLine && (!inRows || list.points.size() > mostPoints))
            break;
        const QStringList fields = fieldsOf(line.left(longestHeader));
        if (!inRows) {
            xColumn = std::max({fields.indexOf("x"), fields.indexOf("to_x"), fields.indexOf("col"),
                                fields.indexOf("column")});
            yColumn = std::max({fields.indexOf("y"), fields.indexOf("to_y"), fields.indexOf("row")});
        } else if (!fields.join(QString()).isEmpty()) {
            const std::optional<int> x = wholeNumber(fields.value(xColumn));
            const std::optional<int> y = wholeNumber(fields.value(yColumn));
            if (!x || !y)
                return Failure{
                    PathText::tr("The waypoint in line %1 is broken: it must be two whole numbers.")
                        .arg(number)};
            list.points << QPoint(*x, *y);
        }
    }
    return readCellPath(list, input);
}

} // namespace sokoscope::reading
