#include "formats/maps/map_reader.h"

#include "formats/input_limits.h"
#include "formats/maps/reading/frame_differences.h"
#include "formats/maps/reading/interpret.h"
#include "formats/maps/reading/unused_lines.h"
#include "formats/text_file.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>

namespace sokoscope {

namespace {

struct MapReader {
    Q_DECLARE_TR_FUNCTIONS(MapReader)
};

/// Reading goes by content, but a file with such a name is never ours to replace.
bool namesSourceOrLog(const QString& fileName) {
    static const QStringList suffixes{"c",   "h",    "cc",  "cpp", "hpp", "inc", "ino", "py",
                                      "log", "json", "csv", "xsb", "sok", "slc", "bin"};
    return suffixes.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

bool mentionsLabels(const QString& text) {
    return text.contains(u"box_classes") || text.contains(u"box_labels");
}

Expected<MapReading> readFrom(const Expected<MapSource>& source, const ReadOptions& options) {
    return source ? source->read(options) : source.failure();
}

} // namespace

struct MapSource::Content {
    reading::FoundMaps found;
    QString text;
    bool mentionsLabels = false;
    QStringList notes; ///< About the whole text.
};

QString codeOf(Orientation orientation) {
    constexpr std::array codes{"as-written", "clockwise", "anticlockwise", "transpose"};
    return codes[static_cast<std::size_t>(orientation)];
}

QString nameOf(Orientation orientation) {
    switch (orientation) {
    case Orientation::AsWritten: return MapReader::tr("As written");
    case Orientation::TurnClockwise: return MapReader::tr("Turned clockwise");
    case Orientation::TurnAnticlockwise: return MapReader::tr("Turned anticlockwise");
    case Orientation::Transpose: break;
    }
    return MapReader::tr("Rows as columns");
}

QString nameOf(Container container) {
    return QCoreApplication::translate("MapReader", container.name.data());
}

QString ReadFault::text() const {
    return line > 0 ? MapReader::tr("Line %1: %2").arg(line).arg(message) : message;
}

QString MapReading::summary() const {
    QStringList parts{nameOf(container), nameOf(dialect)};
    if (orientation != Orientation::AsWritten)
        parts << nameOf(orientation);
    if (borderAdded)
        parts << MapReader::tr("Border added");
    if (mapCount > 1)
        parts << MapReader::tr("Map %1 of %2").arg(mapIndex + 1).arg(mapCount);
    return parts.join(" · ");
}

Expected<MapSource> MapSource::search(const QByteArray& bytes, const Expected<QString>& text) {
    const reading::MapInput input{bytes, text ? *text : QString()};
    Expected<reading::FoundMaps> found = reading::findMaps(input);
    if (!found)
        return found.failure();
    if (found->maps.size() > maxMapsInFile)
        return Failure{MapReader::tr("It holds more than the limit of %1 maps.").arg(maxMapsInFile)};
    if (!found->maps.isEmpty()) {
        // The levels of a set may be much alike, but they are no frames of one map.
        if (found->maps.first().container != Container::Set)
            reading::markUnsteadyCells(found->maps);
        const Expected<QString> printed = bytes.contains('\0') ? decodeCapture(bytes) : text;
        return MapSource(
            std::make_shared<Content>(Content{*found, printed ? *printed : QString(),
                                              mentionsLabels(input.text), reading::unusedLineNotes(*found)}));
    }
    if (!text)
        return text.failure();
    if (QStringView(*text).trimmed().isEmpty())
        return Failure{MapReader::tr("It is empty: a map needs at least 3 rows, and there are 0.")};
    return Failure{MapReader::tr("No map was found. A map has at least 3 rows of 3 cells, such as #@$.#")};
}

Expected<MapSource> MapSource::ofText(const QString& text) {
    if (text.size() > maxFileBytes)
        return tooLarge();
    return search({}, withPlainLineEnds(text));
}

Expected<MapSource> MapSource::ofBytes(const QByteArray& bytes, const QString& fileName) {
    if (bytes.size() > maxFileBytes)
        return tooLarge();
    Expected<MapSource> source = search(bytes, decodeText(bytes));
    if (source)
        source->m_foreignName = namesSourceOrLog(fileName);
    return source;
}

Expected<MapSource> MapSource::ofFile(const QString& fileName) {
    const Expected<QByteArray> bytes = readFileBytes(fileName);
    if (!bytes)
        return bytes.failure();
    Expected<MapSource> source = ofBytes(*bytes, fileName);
    if (!source)
        return inFile(fileName, source.error());
    return source;
}

int MapSource::count() const {
    return int(m_content->found.maps.size());
}

bool MapSource::holdsFrames() const {
    return std::ranges::any_of(m_content->found.maps, [](const reading::FoundMap& map) {
        return map.container == Container::Log || !map.unsteadyCells.isEmpty();
    });
}

const QString& MapSource::text() const {
    return m_content->text;
}

LineSpan MapSource::linesOf(int mapIndex) const {
    return m_content->found.maps[mapIndex].lines();
}

Expected<MapReading> MapSource::read(const ReadOptions& options) const {
    if (options.mapIndex < 0 || options.mapIndex >= count())
        return Failure{MapReader::tr("There is no map %1. Maps count from 0, and the last is %2.")
                           .arg(options.mapIndex)
                           .arg(count() - 1)};
    const reading::FoundMap& found = m_content->found.maps[options.mapIndex];
    Expected<MapReading> read = reading::interpret(found, options);
    if (read) {
        read->mapIndex = options.mapIndex;
        read->mapCount = count();
        read->notes << m_content->notes;
        if (m_content->mentionsLabels && found.keys.isEmpty() && found.container == Container::SourceCode)
            read->notes << MapReader::tr("The text speaks of labels, but they are read only from valid JSON "
                                         "and from box-labels and exit-labels lines.");
        read->mayOverwrite &= count() == 1 && !m_content->found.otherText && !m_foreignName;
    }
    return read;
}

Expected<MapReading> readMapText(const QString& text, const ReadOptions& options) {
    return readFrom(MapSource::ofText(text), options);
}

Expected<MapReading> readMapBytes(const QByteArray& bytes, const ReadOptions& options) {
    return readFrom(MapSource::ofBytes(bytes), options);
}

Expected<MapReading> readMapFile(const QString& fileName, const ReadOptions& options) {
    const Expected<MapSource> source = MapSource::ofFile(fileName);
    if (!source)
        return source.failure();
    Expected<MapReading> read = source->read(options);
    if (!read)
        return inFile(fileName, read.error());
    return read;
}

QString describeFaults(const QString& fileName, const QList<ReadFault>& faults) {
    QStringList lines;
    for (const ReadFault& fault : faults)
        lines << inFile(fileName, fault.message, fault.line).message;
    return lines.join('\n');
}

} // namespace sokoscope
