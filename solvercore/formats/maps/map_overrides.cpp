#include "formats/maps/map_overrides.h"

#include "formats/maps/map_values.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

Expected<MapReading> readWithOverrides(const MapSource& source, const MapOverrides& overrides) {
    Expected<MapReading> read = source.read(overrides.read);
    if (!read)
        return read;
    for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit}) {
        const std::optional<QString>& labels =
            kind == TargetKind::Box ? overrides.boxLabels : overrides.exitLabels;
        if (!labels)
            continue;
        const QString overridden = "bad_" + codeOf(kind) + "_labels";
        read->faults.removeIf([&](const ReadFault& fault) { return fault.code == overridden; });
        // If the map itself is at fault, that is the better thing to report.
        if (const std::optional<Failure> failure = setLabelList(read->map.grid, kind, *labels);
            failure && read->faults.isEmpty())
            return *failure;
    }
    ReturnSetting& setting = read->map.returnSetting;
    const bool open = setting.open || overrides.returnOpen;
    setting = overrides.returnSetting.value_or(setting);
    setting.open = open;
    return read;
}

Expected<LoadedMap> playableMap(const MapReading& reading, const QString& fileName, Heading heading) {
    std::optional<Board> board = toBoard(reading.map.grid);
    if (!board || !reading.faults.isEmpty())
        return Failure{describeFaults(fileName, reading.faults)};
    board->heading = heading;
    const ReturnRule returnRule = reading.map.returnSetting.ruleFor(board->car);
    if (returnRule.home && !board->interior().has(*returnRule.home))
        return inFile(fileName,
                      QCoreApplication::translate("MapReader", "The return cell %1 is not inside the border.")
                          .arg(cellText(*returnRule.home)));
    return LoadedMap{reading.map, *board, returnRule, reading.notes};
}

} // namespace sokoscope
