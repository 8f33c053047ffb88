#include "runner/batch/batch_compare.h"

#include "io/json_text.h"
#include "io/messages.h"
#include "io/text_file.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <tuple>

namespace sokoscope {

namespace {

std::optional<BatchFigures> savedFigures(const QJsonValue& row) {
    BatchFigures figures{.place = {row["file"].toString(), row["name"].toString(), row["map_index"].toInt()},
                         .turns = row["turns"].toInt(),
                         .steps = row["steps"].toInt(),
                         .robotSeconds = row["robot_seconds"].toDouble(),
                         .returned = row["plan"]["returned"].toBool()};
    for (const Status status : {Status::Solved, Status::Unsolvable, Status::GaveUp, Status::NeedsRescan})
        if (row["status"].toString() == codeOf(status))
            figures.status = status;
    const bool complete = figures.solved() ? row["turns"].isDouble()
                                           : figures.status || row["status"].toString() == "bad_input";
    return complete && row["file"].isString() ? std::optional(figures) : std::nullopt;
}

/// Lower is better.
std::tuple<int, bool, double, int> standingOf(const BatchFigures& figures, Objective objective) {
    if (!figures.solved())
        return {!figures.status ? 3 : figures.status == Status::Unsolvable ? 1 : 2, false, 0, 0};
    switch (objective) {
    case Objective::Turns: return {0, !figures.returned, figures.turns, figures.steps};
    case Objective::Steps: return {0, !figures.returned, figures.steps, figures.turns};
    case Objective::Time: break;
    }
    return {0, !figures.returned, figures.robotSeconds, figures.steps};
}

} // namespace

Expected<SavedRun> SavedRun::ofJson(const QByteArray& json) {
    const Expected<QJsonValue> value = parseJson(json);
    if (!value)
        return value.failure();
    const Failure foreign{QCoreApplication::translate("Batch", "It is not a run saved by batch --json.")};
    if (!(*value)["results"].isArray())
        return foreign;
    SavedRun run;
    for (const auto& row : (*value)["results"].toArray()) {
        const std::optional<BatchFigures> figures = savedFigures(row);
        if (!figures)
            return foreign;
        run.m_byFile.insert({figures->place.file, figures->place.mapIndex}, run.count());
        run.m_byName.insert({figures->place.name, figures->place.mapIndex}, run.count());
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

BatchChange SavedRun::compare(const BatchFigures& now, Objective objective) const {
    const MapPlace& place = now.place;
    const int row =
        m_byFile.value({place.file, place.mapIndex}, m_byName.value({place.name, place.mapIndex}, -1));
    if (row < 0)
        return {};
    const auto was = standingOf(m_rows[row], objective);
    const auto is = standingOf(now, objective);
    using Kind = BatchChange::Kind;
    return {is == was ? Kind::Same : is < was ? Kind::Better : Kind::Worse, m_rows[row]};
}

} // namespace sokoscope
