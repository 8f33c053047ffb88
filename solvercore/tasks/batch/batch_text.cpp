#include "tasks/batch/batch_text.h"

#include "formats/csv.h"
#include "formats/json/json_text.h"
#include "formats/json/result_json.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct Batch {
    Q_DECLARE_TR_FUNCTIONS(Batch)
};

} // namespace

QString statusCode(const BatchFigures& figures) {
    return figures.status ? codeOf(*figures.status) : QStringLiteral("bad_input");
}

QString statusName(const BatchFigures& figures) {
    return figures.status ? nameOf(*figures.status) : Batch::tr("Bad input");
}

QString outcomeText(const BatchFigures& figures) {
    if (!figures.solved())
        return statusName(figures);
    const QString cost = turnsAndStepsText({figures.turns, figures.steps});
    return figures.returned ? Batch::tr("%1, returning").arg(cost) : cost;
}

QString codeOf(BatchChange::Kind kind) {
    constexpr std::array codes{"new", "same", "better", "worse"};
    return codes[static_cast<std::size_t>(kind)];
}

QString describe(const BatchChange& change) {
    switch (change.kind) {
    case BatchChange::Kind::New: return Batch::tr("New");
    case BatchChange::Kind::Same: return Batch::tr("Same");
    case BatchChange::Kind::Better: return Batch::tr("Better (was: %1)").arg(outcomeText(change.before));
    case BatchChange::Kind::Worse: break;
    }
    return Batch::tr("Worse (was: %1)").arg(outcomeText(change.before));
}

QString describe(const BatchTotals& totals) {
    QStringList parts{Batch::tr("%1 of %2 solved, %3 in all")
                          .arg(totals.of(Status::Solved))
                          .arg(totals.maps)
                          .arg(turnsText(totals.turns))};
    for (const Status status : {Status::Unsolvable, Status::GaveUp, Status::NeedsRescan})
        if (totals.of(status) > 0)
            parts << Batch::tr("%1: %2").arg(nameOf(status)).arg(totals.of(status));
    if (totals.badInput > 0)
        parts << Batch::tr("Bad input: %1").arg(totals.badInput);
    return parts.join(" · ");
}

QJsonObject toJson(const BatchFigures& figures) {
    QJsonObject json{
        {"file", figures.place.file},    {"name", figures.place.name}, {"map_index", figures.place.mapIndex},
        {"status", statusCode(figures)}, {"turns", QJsonValue()},      {"steps", QJsonValue()}};
    if (figures.solved()) {
        json["turns"] = figures.turns;
        json["steps"] = figures.steps;
        json["robot_seconds"] = figures.robotSeconds;
        json["plan"] = QJsonObject{{"returned", figures.returned}, {"optimal", figures.optimal}};
    } else if (!figures.status) {
        json["reason"] =
            QJsonObject{{"code", "bad_input"}, {"message", figures.remark}, {"cells", QJsonArray()}};
    }
    return json;
}

QJsonObject toJson(const BatchRow& row) {
    QJsonObject json = toJson(row.figures);
    if (!row.figures.status)
        return json;
    const QJsonObject solved = toJson(row.request, row.result, row.figures.milliseconds);
    for (auto member = solved.begin(); member != solved.end(); ++member)
        json[member.key()] = member.value();
    json["notes"] = QJsonArray::fromStringList(row.notes);
    return json;
}

QString batchJsonStart() {
    return QStringLiteral("{\"format\":%1,\"results\":[").arg(jsonFormat);
}

QString batchJsonRow(const QString& compactRow, int rowNumber) {
    return (rowNumber > 0 ? ",\n" : "\n") + compactRow;
}

QString batchJsonEnd(bool cancelled, QJsonObject moreMembers) {
    moreMembers["cancelled"] = cancelled;
    return "\n]," + compactJson(moreMembers).mid(1) + '\n';
}

QString batchCsvHeader() {
    return QChar(QChar::ByteOrderMark) +
           csvLine({"file", "map_index", "status", "turns", "steps", "robot_seconds", "returned", "optimal",
                    "time_ms", "remark"});
}

QString batchCsvLine(const BatchFigures& figures) {
    const auto ifSolved = [&figures](double value) {
        return figures.solved() ? QString::number(value, 'g', 10) : QString();
    };
    return csvLine({figures.place.file, QString::number(figures.place.mapIndex), statusCode(figures),
                    ifSolved(figures.turns), ifSolved(figures.steps), ifSolved(figures.robotSeconds),
                    ifSolved(figures.returned), ifSolved(figures.optimal),
                    QString::number(figures.milliseconds, 'f', 1), figures.remark});
}

} // namespace sokoscope
