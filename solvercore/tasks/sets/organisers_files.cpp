#include "tasks/sets/organisers_files.h"

#include "formats/maps/map_values.h"
#include "formats/maps/map_writer.h"
#include "formats/text_file.h"
#include "tasks/sets/level_findings.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QDir>

namespace sokoscope {

namespace {

struct SetExport {
    Q_DECLARE_TR_FUNCTIONS(SetExport)
};

QStringList lossesOf(const ContestSet& set) {
    QStringList losses;
    bool labels = false;
    bool words = !set.title.isEmpty();
    bool plans = false;
    for (qsizetype place = 0; place < set.levels.size(); ++place) {
        const MapFile& map = set.levels[place].map;
        const Bitboard start = playedGrid(set.levels[place]).carCells();
        if (map.grid.carCells().any() && map.grid.carCells() != start)
            losses << SetExport::tr("In level %1 the car will start at %2, not at %3 as drawn.")
                          .arg(QString::number(place + 1), cellsText(start), cellsText(map.grid.carCells()));
        for (const Cell cell : map.grid.area())
            labels |= !map.grid.label(cell).isBlank();
        words |= !map.title.isEmpty() || !map.notes.isEmpty() || !map.otherKeys.isEmpty();
        plans |= !map.plans.isEmpty() || map.returnSetting != ReturnSetting{};
    }
    if (labels)
        losses << SetExport::tr("The files have no labels.");
    if (words)
        losses << SetExport::tr("Titles and notes stay in the set.");
    if (plans)
        losses << SetExport::tr("Kept plans and returns stay in the set.");
    return losses;
}

} // namespace

Expected<OrganisersFiles> OrganisersFiles::of(const ContestSet& set) {
    if (set.levels.isEmpty())
        return Failure{SetExport::tr("The set has no levels.")};
    OrganisersFiles files;
    QStringList faults;
    for (const Level& level : set.levels) {
        files.m_grids << gridRows(withoutCar(level.map.grid)).join('\n').toLatin1() + '\n';
        for (const LevelFinding& fault : fileFaultsOf(level))
            faults << SetExport::tr("Level %1 cannot be exported. %2")
                          .arg(files.m_grids.size())
                          .arg(fault.message);
    }
    if (!faults.isEmpty())
        return Failure{faults.join('\n')};
    files.m_losses = lossesOf(set);
    return files;
}

QStringList OrganisersFiles::pathsIn(const QString& folder) const {
    QStringList paths;
    for (qsizetype number = 1; number <= m_grids.size(); ++number)
        paths << QDir(folder).filePath(QStringLiteral("level-%1.txt").arg(number));
    return paths;
}

QStringList OrganisersFiles::conflictsIn(const QString& folder) const {
    const QStringList paths = pathsIn(folder);
    QStringList conflicts;
    for (qsizetype place = 0; place < paths.size(); ++place) {
        if (!QFileInfo::exists(paths[place]))
            continue;
        if (const Expected<QByteArray> bytes = readFileBytes(paths[place]);
            !bytes || *bytes != m_grids[place])
            conflicts << paths[place];
    }
    return conflicts;
}

std::optional<Failure> OrganisersFiles::writeTo(const QString& folder) const {
    if (!QDir().mkpath(folder))
        return Failure{
            SetExport::tr("The folder “%1” cannot be made.").arg(QDir::toNativeSeparators(folder))};
    const QStringList paths = pathsIn(folder);
    for (qsizetype place = 0; place < paths.size(); ++place)
        if (std::optional<Failure> failure = saveFile(paths[place], m_grids[place]))
            return place == 0 ? failure
                              : Failure{SetExport::tr("%1 Only the levels before level %2 were written.")
                                            .arg(failure->message, QString::number(place + 1))};
    return std::nullopt;
}

} // namespace sokoscope
