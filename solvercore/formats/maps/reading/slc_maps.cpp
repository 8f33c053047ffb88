// Classic collections in XML (.slc): a <Level Id="…"> for each map, with an <L> for each row.

#include "formats/input_limits.h"
#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/line_pieces.h"
#include "formats/maps/reading/run_length_rows.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace sokoscope::reading {

namespace {

struct SlcMaps {
    Q_DECLARE_TR_FUNCTIONS(SlcMaps)
};

constexpr Container slcContainer{QT_TRANSLATE_NOOP("MapReader", "Level collection")};

QList<Row> slcRowsOf(const QString& text, int line) {
    static const QRegularExpression runLength("[0-9]");
    QString cells = cleanLine(text);
    QList<Row> rows = cells.contains(runLength) ? runLengthRows(cells) : QList<Row>();
    if (rows.isEmpty()) {
        cells.replace('-', ' ').replace('_', ' ');
        while (cells.endsWith(' '))
            cells.chop(1);
        rows << Row{cells, Row::Kind::Bare, false, true};
    }
    for (Row& row : rows)
        row.line = line;
    return rows;
}

} // namespace

Expected<FoundMaps> findSlcMaps(const MapInput& input) {
    static const QRegularExpression firstRow(R"(<(\w{1,20}:)?L[\s>])");
    static const QRegularExpression firstLevel(R"(<(\w{1,20}:)?Level[\s>])");
    const QStringView text = QStringView(input.text).trimmed();
    if (!text.startsWith('<') || !input.text.contains(firstLevel) || !input.text.contains(firstRow))
        return FoundMaps{};

    // XML allows nothing before its declaration, not even blank lines.
    const auto linesBefore = int(QStringView(input.text.constData(), text.data()).count('\n'));
    QXmlStreamReader xml(text.toString());
    FoundMaps found{{}, true};
    const auto line = [&] { return linesBefore + int(xml.lineNumber()); };
    FoundMap level;
    while (!xml.atEnd() && found.maps.size() <= maxMapsInFile) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"Level") {
            level = {.title = xml.attributes().value("Id").toString().simplified(),
                     .container = slcContainer,
                     .dialect = Dialect::Xsb};
        } else if (xml.isStartElement() && xml.name() == u"L" && level.rows.size() < mostRowsKept) {
            const int first = line();
            level.rows << slcRowsOf(xml.readElementText(), first);
        } else if (xml.isEndElement() && xml.name() == u"Level") {
            if (level.rows.size() < minSide)
                return Failure{SlcMaps::tr("Line %1: A map needs at least 3 rows, and this level has %2.")
                                   .arg(line())
                                   .arg(level.rows.size())};
            found.maps << std::exchange(level, {});
        }
    }
    if (xml.hasError())
        return Failure{SlcMaps::tr("Line %1: The XML is not valid: %2").arg(line()).arg(xml.errorString())};
    return found;
}

} // namespace sokoscope::reading
