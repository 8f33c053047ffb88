#include "tasks/batch/batch_compare.h"

#include "analysis/plan_order.h"
#include "formats/json/json_text.h"
#include "formats/text_file.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace sokoscope {

namespace {

Expected<BatchFigures> savedFigures(const QJsonValue& row, int number) {
    BatchFigures figures{.place = {row["file"].toString(), row["name"].toString(), row["map_index"].toInt()},
                         .turns = row["turns"].toInt(),
                         .steps = row["steps"].toInt(),
                         .robotSeconds = row["robot_seconds"].toDouble(),
                         .returned = row["plan"]["returned"].toBool()};
    for (const Status status : {Status::Solved, Status::Unsolvable, Status::GaveUp, Status::NeedsRescan})
        if (row["status"].toString() == codeOf(status))
            figures.status = status;
    const char* lacking = !row["file"].isString()                                      ? "file"
                          : !figures.status && row["status"].toString() != "bad_input" ? "status"
                          : figures.solved() && !row["turns"].isDouble()               ? "turns"
                                                                                       : nullptr;
    if (lacking)
        return Failure{
            QCoreApplication::translate("Batch", "Result %1 has no valid “%2”.").arg(number).arg(lacking)};
    return figures;
}

int depthOf(const QString& path) {
    return int(path.count('/') + path.count('\\')) + 1;
}

QString endingOf(const MapPlace& place, int depth) {
    return QString(place.file).replace('\\', '/').section('/', -std::max(depth, depthOf(place.name)));
}

Score scoreOf(const BatchFigures& figures, Objective objective) {
    if (objective != Objective::Time)
        return Ranking{objective}.score({figures.turns, figures.steps});
    // A saved run has the robot's time only as a sum, and its file may hold any number.
    constexpr double mostSeconds = 1e9;
    return qRound64(1000 * std::clamp(figures.robotSeconds, 0.0, mostSeconds)) * Ranking::majorUnit +
           figures.steps;
}

/// Lower is better: a plan, a proof that there is none, no answer, bad input.
std::pair<int, std::optional<PlanRank>> standingOf(const BatchFigures& figures, Objective objective) {
    if (figures.solved())
        return {0, PlanRank(figures.returned, scoreOf(figures, objective))};
    return {!figures.status ? 3 : figures.status == Status::Unsolvable ? 1 : 2, std::nullopt};
}

} // namespace

Expected<SavedRun> SavedRun::ofJson(const QByteArray& json) {
    const Expected<QJsonValue> value = parseJson(json);
    if (!value)
        return value.failure();
    if (!(*value)["results"].isArray())
        return Failure{QCoreApplication::translate("Batch", "It is not a run saved by batch --json.")};
    SavedRun run;
    for (const auto& row : (*value)["results"].toArray()) {
        const Expected<BatchFigures> figures = savedFigures(row, run.count() + 1);
        if (!figures)
            return figures.failure();
        run.m_rows << *figures;
    }
    return run;
}

Expected<SavedRun> SavedRun::ofFile(const QString& fileName) {
    // Windows PowerShell saves redirected output as UTF-16.
    const Expected<QString> text = readTextFile(fileName);
    if (!text)
        return text.failure();
    Expected<SavedRun> run = ofJson(text->toUtf8());
    if (!run)
        return inFile(fileName, run.error());
    return run;
}

void SavedRun::matchWith(const QList<MapPlace>& places) {
    int deepest = 1;
    for (const MapPlace& place : places)
        deepest = std::max(deepest, depthOf(place.file));
    m_rowOfMap.clear();
    QList<bool> taken(count());
    for (int depth = deepest; depth > 0; --depth) {
        QMultiHash<Key, int> freeRows;
        for (int row = count() - 1; row >= 0; --row)
            if (!taken[row])
                freeRows.insert({endingOf(m_rows[row].place, depth), m_rows[row].place.mapIndex}, row);
        for (const MapPlace& place : places) {
            const Key ending{endingOf(place, depth), place.mapIndex};
            if (m_rowOfMap.contains({place.file, place.mapIndex}) || !freeRows.contains(ending))
                continue;
            const int row = freeRows.take(ending);
            m_rowOfMap.insert({place.file, place.mapIndex}, row);
            taken[row] = true;
        }
    }
}

BatchChange SavedRun::compare(const BatchFigures& now, Objective objective) const {
    const int row = m_rowOfMap.value({now.place.file, now.place.mapIndex}, -1);
    if (row < 0)
        return {};
    const auto was = standingOf(m_rows[row], objective);
    const auto is = standingOf(now, objective);
    using Kind = BatchChange::Kind;
    return {is == was ? Kind::Same : is < was ? Kind::Better : Kind::Worse, m_rows[row]};
}

} // namespace sokoscope
