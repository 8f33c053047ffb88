// Any text or serial capture: maps as rows on lines, and as frames of bytes, which may be spelled in hex.

#include "formats/maps/reading/found_map.h"
#include "formats/maps/reading/frame_scanner.h"
#include "formats/maps/reading/hex_dump.h"
#include "formats/maps/reading/row_run.h"
#include "formats/text_file.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>

namespace sokoscope::reading {

namespace {

struct StreamMaps {
    Q_DECLARE_TR_FUNCTIONS(StreamMaps)
};

constexpr Container byteFrameContainer{QT_TRANSLATE_NOOP("MapReader", "Binary frame")};
constexpr Container hexDumpContainer{QT_TRANSLATE_NOOP("MapReader", "Hex dump")};

QList<FoundMap> frameMapsIn(const LinedBytes& stream, Container container) {
    QList<FoundMap> maps;
    for (const ByteFrame& frame : framesIn(stream.bytes)) {
        FoundMap map{.rows = frame.rows, .container = container};
        const qsizetype width = frame.size / frame.rows.size();
        for (qsizetype y = 0; y < map.rows.size(); ++y)
            map.rows[y].line = stream.lineAt(frame.offset + y * width);

        // Some teams send the car after the cells, but nothing shows which bytes those are.
        if (frame.size < stream.bytes.size())
            map.notes << StreamMaps::tr("The %1 cells start at byte %2. The bytes around them were not used.")
                             .arg(frame.size)
                             .arg(frame.offset);
        if (frame.startGuessed)
            map.notes << StreamMaps::tr("Bytes next to the cells look like cells too, so check that the map "
                                        "is not shifted.");
        maps << map;
    }
    return maps;
}

bool readsTheSameCells(const QList<FoundMap>& maps, const QList<FoundMap>& frames) {
    QSet<QString> read;
    for (const FoundMap& map : maps)
        read << joinedCells(map.rows);
    return maps.size() >= frames.size() &&
           std::all_of(frames.begin(), frames.end(),
                       [&](const FoundMap& frame) { return read.contains(joinedCells(frame.rows)); });
}

/// On the lines of a frame, what looked like rows is only a view of it, such as the text column of a dump.
void addFrames(FoundMaps& found, const QList<FoundMap>& frames) {
    if (frames.isEmpty() || readsTheSameCells(found.maps, frames))
        return;
    const auto meetsFrame = [&](LineSpan lines) {
        const auto frame = std::partition_point(frames.begin(), frames.end(), [&](const FoundMap& map) {
            return map.lines().last + 1 < lines.first;
        });
        return frame != frames.end() && frame->lines().first - 1 <= lines.last;
    };
    found.maps.removeIf([&](const FoundMap& map) {
        const bool isWhole = map.rows.first().isAllWall() && map.rows.last().isAllWall();
        return !isWhole || meetsFrame({map.lines().first + 1, map.lines().last - 1});
    });
    found.unusedData.removeIf(meetsFrame);
    found.cutFrames.removeIf(meetsFrame);
    found.maps << frames;
    std::stable_sort(found.maps.begin(), found.maps.end(),
                     [](const FoundMap& a, const FoundMap& b) { return a.lines().first < b.lines().first; });
    found.otherText = true;
}

} // namespace

Expected<FoundMaps> findStreamMaps(const MapInput& input) {
    QString text = input.text;
    FoundMaps found = findMapsInLines(text);
    if (found.maps.isEmpty() && input.bytes.contains('\0')) {
        // A capture is no text file: a reset puts zeros on the line. But what the car printed is still in it.
        text = withPlainLineEnds(QString::fromUtf8(input.bytes).remove(QChar::Null));
        found = findMapsInLines(text);
        found.maps.removeIf([](const FoundMap& map) { return likenessOf(map.rows) != Likeness::Clear; });
        found.otherText = true;
    }
    QList<FoundMap> frames = frameMapsIn(LinedBytes::of(input.bytes), byteFrameContainer);
    if (frames.isEmpty() && text.size() != input.bytes.size())
        frames = frameMapsIn(LinedBytes::of(text.toLatin1()), byteFrameContainer);
    if (frames.isEmpty())
        frames = frameMapsIn(bytesInHexDump(text), hexDumpContainer);
    const auto isOurs = [](const FoundMap& map) { return map.ours; };
    if (std::none_of(found.maps.cbegin(), found.maps.cend(), isOurs))
        addFrames(found, frames);
    return found;
}

} // namespace sokoscope::reading
