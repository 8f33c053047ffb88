#include "formats/maps/reading/cut_frames.h"

#include "formats/maps/reading/row_run.h"

#include <algorithm>

namespace sokoscope::reading {

namespace {

bool isWholeFrame(const FoundMap& map) {
    const Row& top = map.rows.first();
    const Row& bottom = map.rows.last();
    return top.width() == bottom.width() &&
           ((top.isAllWall() && bottom.isAllWall()) || isBorderlessSize(map.rows));
}

/// Whether most rows of the part are those at the start of the whole, or those at its end.
bool repeatsRowsOf(const QList<Row>& part, const QList<Row>& whole, bool atStart) {
    const qsizetype shift = atStart ? 0 : whole.size() - part.size();
    qsizetype same = 0;
    for (qsizetype y = 0; y < part.size(); ++y)
        same += QStringView(part[y].cells).trimmed() == QStringView(whole[y + shift].cells).trimmed();
    return 2 * same > part.size();
}

bool isCutFrom(const FoundMap& map, const FoundMap& whole, int lastLine) {
    const QList<Row>& rows = map.rows;
    const qsizetype width = whole.rows.first().width();
    if (map.ours || rows.size() > whole.rows.size() || rows[rows.size() / 2].width() != width)
        return false;
    // With all its rows, it is cut only if the text itself begins or ends inside one.
    if (rows.size() == whole.rows.size()) {
        const auto isTorn = [&](const Row& row, int line) { return row.line == line && row.width() < width; };
        return (isTorn(rows.first(), 1) || isTorn(rows.last(), lastLine)) &&
               repeatsRowsOf(rows, whole.rows, true);
    }
    const bool hasTop = rows.first().isAllWall() && rows.first().width() == width;
    const bool hasBottom = rows.last().isAllWall() && rows.last().width() == width;
    if (hasTop == hasBottom)
        return false;
    const Row& edge = hasTop ? rows.last() : rows.first();
    // A border with holes is a fault of a map of its own, and so is an uneven outline.
    return repeatsRowsOf(rows, whole.rows, hasTop) ||
           (!edge.isMostlyWall() && (edge.width() == width || map.container == Container::Log));
}

} // namespace

void dropCutFrames(FoundMaps& found, int lastLine) {
    const QList<FoundMap> maps = found.maps;
    auto whole = std::find_if(maps.begin(), maps.end(), isWholeFrame);
    if (whole == maps.end())
        return;
    found.maps.clear();
    for (auto map = maps.begin(); map != maps.end(); ++map) {
        if (isWholeFrame(*map))
            whole = map;
        if (isCutFrom(*map, *whole, lastLine)) {
            found.cutFrames << map->lines();
            found.otherText = true;
        } else {
            found.maps << *map;
        }
    }
}

} // namespace sokoscope::reading
