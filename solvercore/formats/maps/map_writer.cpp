#include "formats/maps/map_writer.h"

#include "formats/maps/dialect.h"
#include "formats/maps/map_values.h"
#include "formats/maps/reading/map_keys.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>

namespace sokoscope {

namespace {

struct MapWriter {
    Q_DECLARE_TR_FUNCTIONS(MapWriter)
};

QStringList rowsIn(Dialect dialect, const Grid& grid) {
    QStringList rows(grid.height());
    for (const Cell cell : grid.area())
        rows[cell.y()] += QLatin1Char(symbolIn(dialect, grid.tile(cell)).value_or('?'));
    return rows;
}

QString asLines(const QStringList& rows, const QString& before = {}, const QString& after = {}) {
    return before + rows.join(after + '\n' + before) + after + '\n';
}

QStringList withSeparator(QStringList rows, const QString& separator) {
    for (QString& row : rows)
        row = row.split(QString(), Qt::SkipEmptyParts).join(separator);
    return rows;
}

QStringList turnedAnticlockwise(const QStringList& rows) {
    QStringList turned(rows.first().size());
    for (const QString& row : rows)
        for (qsizetype x = 0; x < row.size(); ++x)
            turned[row.size() - 1 - x] += row[x];
    return turned;
}

QStringList insideBorder(QStringList rows) {
    rows = rows.mid(1, rows.size() - 2);
    for (QString& row : rows)
        row = row.mid(1, row.size() - 2);
    return rows;
}

QString cArrayText(Dialect dialect, const Grid& grid) {
    return QStringLiteral("const unsigned char level[%1][%2] = {\n").arg(grid.height()).arg(grid.width()) +
           asLines(withSeparator(rowsIn(dialect, grid), ", "), "    {", "},") + "};\n";
}

QString mapJsonText(const MapFile& map) {
    QJsonObject json{{"format", reading::documentFormat},
                     {"rows", QJsonArray::fromStringList(gridRows(map.grid))}};
    for (const auto& [key, value] : reading::keysFor({map.grid, map.title, {}, map.returnSetting})) {
        const QString name = QString(key).replace('-', '_');
        if (key.endsWith("-labels"))
            json[name] = QJsonArray::fromStringList(value.split(','));
        else
            json[name] = key == "return-open" ? QJsonValue(true) : QJsonValue(value);
    }
    if (!map.notes.isEmpty())
        json["notes"] = map.notes;
    QJsonArray plans;
    for (const SavedPlan& plan : map.plans)
        plans << reading::planJson(plan);
    if (!plans.isEmpty())
        json["plans"] = plans;
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

} // namespace

QList<MapFormatInfo> mapFormats() {
    return {
        {MapFormat::Document, "sokoscope", MapWriter::tr("Sokoscope map, with labels and notes"), "txt"},
        {MapFormat::BareGrid, "grid", MapWriter::tr("Bare grid"), "txt"},
        {MapFormat::Turned, "turned", MapWriter::tr("Turned grid (12×16)"), "txt"},
        {MapFormat::Borderless, "borderless", MapWriter::tr("Grid without its border (14×10)"), "txt"},
        {MapFormat::Spaced, "spaced", MapWriter::tr("Grid with spaces between cells"), "txt"},
        {MapFormat::CarAsC, "car-c", MapWriter::tr("Grid with C for the car"), "txt"},
        {MapFormat::Letters, "letters", MapWriter::tr("Letters, X for a bomb"), "txt"},
        {MapFormat::LettersD, "letters-d", MapWriter::tr("Letters, D for a bomb"), "txt"},
        {MapFormat::LettersBang, "letters-bang", MapWriter::tr("Letters, ! for a bomb"), "txt"},
        {MapFormat::CStrings, "c-strings", MapWriter::tr("C strings"), "c"},
        {MapFormat::CArray, "numbers", MapWriter::tr("C array (2 exit, 3 box)"), "c"},
        {MapFormat::NumbersSwapped, "numbers-swapped", MapWriter::tr("C array (2 box, 3 exit)"), "c"},
        {MapFormat::Python, "python", MapWriter::tr("Python list"), "py"},
        {MapFormat::Json, "json", MapWriter::tr("JSON, with labels and notes"), "json"},
        {MapFormat::Log, "log", MapWriter::tr("Serial frame"), "log"},
        {MapFormat::Xsb, "xsb", MapWriter::tr("Classic Sokoban (XSB)"), "xsb"},
    };
}

QStringList gridRows(const Grid& grid) {
    return rowsIn(Dialect::Standard, grid);
}

QString documentText(const MapFile& map) {
    QStringList lines = gridRows(map.grid);
    const QList<KeyValue> keys = reading::keysFor(map);
    // The format number also keeps a broken border from being read as a missing one.
    const bool bordered = (map.grid.area() - map.grid.interior() - map.grid.cellsWith(Tile::Wall)).none();
    if (!keys.isEmpty() || !bordered)
        lines << reading::keyLine({"format", QString::number(reading::documentFormat)});
    for (const KeyValue& key : keys)
        lines << reading::keyLine(key);
    return asLines(lines);
}

Expected<QString> exportMap(const MapFile& map, MapFormat format) {
    const Grid& grid = map.grid;
    const QStringList rows = gridRows(grid);
    const QString letters = asLines(rowsIn(Dialect::Letters, grid));
    switch (format) {
    case MapFormat::Document: return documentText(map);
    case MapFormat::BareGrid: return asLines(rows);
    case MapFormat::Turned: return asLines(turnedAnticlockwise(rows));
    case MapFormat::Borderless: return asLines(insideBorder(rows));
    case MapFormat::Spaced: return asLines(withSeparator(rows, " "));
    case MapFormat::CarAsC: return asLines(rows).replace('@', 'C');
    case MapFormat::Letters: return letters;
    case MapFormat::LettersD: return QString(letters).replace('X', 'D');
    case MapFormat::LettersBang: return QString(letters).replace('X', '!');
    case MapFormat::CStrings:
        return QString(QStringLiteral("const char *const level[%1] = {\n").arg(grid.height()) +
                       asLines(rows, "    \"", "\",") + "};\n");
    case MapFormat::CArray: return cArrayText(Dialect::Numbers, grid);
    case MapFormat::NumbersSwapped: return cArrayText(Dialect::NumbersSwapped, grid);
    case MapFormat::Python:
        return QString("level = [\n" +
                       asLines(withSeparator(rowsIn(Dialect::Numbers, grid), ", "), "    [", "],") + "]\n");
    case MapFormat::Json: return mapJsonText(map);
    case MapFormat::Log: return QString("MAP_BEGIN\n" + letters + "MAP_END\n");
    case MapFormat::Xsb: break;
    }
    if (const Bitboard bombs = grid.cellsWith(Tile::Bomb); bombs.any())
        return Failure{
            MapWriter::tr("Classic Sokoban text has no symbol for the bomb at %1.").arg(cellsText(bombs))};
    return asLines(rowsIn(Dialect::Xsb, grid));
}

} // namespace sokoscope
