#include "formats/paths/reading/waypoint_drive.h"
#include "rules/sight.h"
#include "text/messages.h"

#include <algorithm>
#include <span>

namespace sokoscope::reading {

namespace {

/// Empty if there is nothing to say.
QString noteOnFrame(const PathFrame& frame, const PathInput& input) {
    const PathFrame& file = input.options.fileFrame;
    QStringList parts;
    if (!input.found.orderKnown)
        parts << (frame.swapped ? PathText::tr("as (row, column)") : PathText::tr("as (x, y)"));
    else if (frame.swapped)
        parts << PathText::tr("with rows and columns swapped");
    if (frame.origin == PathOrigin::Interior)
        parts << PathText::tr("counting from inside the border");
    else if (frame.origin == PathOrigin::FromOne)
        parts << PathText::tr("counting from 1");
    else if (file.origin != frame.origin)
        parts << PathText::tr("counting the border that was added");
    if (frame.yUp)
        parts << PathText::tr("with rows counted from the bottom");
    if (frame.turn != Orientation::AsWritten)
        parts << (frame.turn == file.turn ? PathText::tr("on the map as its file has it")
                                          : PathText::tr("on a turned map (%1)").arg(nameOf(frame.turn)));
    else if (file.turn != frame.turn)
        parts << PathText::tr("on the upright map");
    if (parts.isEmpty())
        return {};
    const bool guessed = frame != file && !input.options.frame;
    return (guessed ? PathText::tr("The waypoints were read %1, which fits best.")
                    : PathText::tr("The waypoints were read %1."))
        .arg(parts.join(PathText::tr(", ", "between the parts of a sentence")));
}

PathCut cutAt(const FoundPoint& point, qsizetype number) {
    const QString line = QString::number(point.place.line);
    if (point.missing)
        return {point.place,
                PathText::tr("A waypoint is missing before line %1: the numbering has a gap.").arg(line)};
    if (point.broken)
        return {point.place, PathText::tr("Waypoint %1, in line %2, is broken: it must be two whole numbers.")
                                 .arg(number)
                                 .arg(line)};
    return {point.place, PathText::tr("Waypoint %1, in line %2, is off the board.").arg(number).arg(line)};
}

/// Of bare numbers that neither begin on the car nor solve the map: whether they are more likely no cells at
/// all, but codes of directions or figures of some other kind.
bool areOtherNumbers(Points points, const Progress& progress, const PathInput& input) {
    constexpr int largestCode = 4;
    const bool couldBeCodes =
        input.start.width > 2 * largestCode && std::ranges::all_of(points, [](const FoundPoint& point) {
            return std::max(point.point.x(), point.point.y()) <= largestCode;
        });
    return input.found.bareNumbers &&
           (couldBeCodes || (!input.found.named && !progress.legal && progress.straightLegs == 0));
}

/// Such a list is a path on the grid. In any other, each waypoint is a place where the car stops.
bool namesEveryCell(const std::vector<Leg>& legs) {
    return std::ranges::all_of(legs, [](const Leg& leg) { return leg.steps() == (leg.isSlanted() ? 2 : 1); });
}

/// Adds what the text says is read at a waypoint, where the car now is. Returns the first that it cannot see.
std::optional<FoundRead> addReadsAt(const FoundPoint& point, const Board& board, const PathInput& input,
                                    PathReading& read) {
    const std::vector<FoundRead>& reads = input.found.reads;
    for (const FoundRead& found :
         std::span(std::ranges::lower_bound(reads, point.place.offset, {}, &FoundRead::offset),
                   std::ranges::upper_bound(reads, point.place.offset, {}, &FoundRead::offset))) {
        if (found.number >= board.targets(found.kind).size() ||
            !sightOf(board, found.kind, found.number, maxCameraRange))
            return found;
        if (std::ranges::none_of(read.reads, [&](const Stop& stop) {
                return stop.kind == found.kind && stop.number == found.number;
            }))
            read.reads.push_back({found.kind, found.number, static_cast<int>(read.path.size())});
    }
    return std::nullopt;
}

} // namespace

Expected<PathReading> readRun(Points points, const PathInput& input) {
    PathReading read{
        .style = PathStyle::Plain, .form = input.found.form, .frame = fittingFrame(points, input)};
    Board board = input.start;
    WaypointDriver driver(board, input.returnRule);
    QString readTrouble;
    for (qsizetype number = 1; const FoundPoint& point : points) {
        const std::optional<Cell> cell = cellOf(point, read.frame, board);
        if (!cell) {
            read.cut = cutAt(point, number);
            break;
        }
        if (driver.at() != *cell)
            read.legs.push_back({static_cast<int>(read.path.size()), driver.at(), *cell});
        read.path += driver.driveTo(*cell);
        read.places.resize(read.path.size(), point.place);
        if (read.path.size() > maxPathSteps)
            return PathText::tooLong();
        if (driver.progress().legal && readTrouble.isEmpty())
            if (const std::optional<FoundRead> unseen = addReadsAt(point, board, input, read))
                readTrouble = PathText::tr("The text reads %1 from %2, where it cannot be seen. So the "
                                           "text's reads are left out.")
                                  .arg(targetText(unseen->kind, unseen->number), cellText(*cell));
        ++number;
    }
    if (namesEveryCell(read.legs))
        std::erase_if(read.legs, [](const Leg& leg) { return !leg.isSlanted(); });
    if (!readTrouble.isEmpty()) {
        read.reads.clear();
        read.notes << readTrouble;
    }
    if (read.cut && read.path.empty())
        return Failure{read.cut->message};

    const std::optional<Cell> first = cellOf(points.front(), read.frame, board);
    const bool fitsNowhere = first != input.start.car && !(driver.progress().legal && board.allDelivered());
    const bool startsElsewhere = fitsNowhere && solvesFromFirstWaypoint(points, read.frame, input);
    if (fitsNowhere && !startsElsewhere && !input.options.frame &&
        areOtherNumbers(points, driver.progress(), input))
        return Failure{
            PathText::tr(
                "The numbers from line %1 on fit the map in no way, so they were not taken for cells. "
                "If they are codes of directions, print letters instead.")
                .arg(points.front().place.line)};

    if (const QString note = noteOnFrame(read.frame, input); !note.isEmpty())
        read.notes << note;
    if (first && startsElsewhere)
        read.notes << PathText::tr("Likely cause: it solves the map from %1, but the car starts at %2.")
                          .arg(cellText(*first), cellText(input.start.car));
    if (const auto slanted = std::ranges::count_if(read.legs, &Leg::isSlanted); slanted > 0)
        read.notes
            << PathText::tr(
                   "Slanted legs: %1. Steps and turns are those of a grid path between the same cells.")
                   .arg(slanted);
    return read;
}

} // namespace sokoscope::reading
