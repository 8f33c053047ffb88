#include "tasks/batch/batch_files.h"

#include "formats/csv.h"
#include "formats/json/json_text.h"
#include "formats/json/result_json.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

/// A status, or `bad_input`.
QString statusCode(const BatchFigures& figures) {
    return figures.status ? codeOf(*figures.status) : QStringLiteral("bad_input");
}

} // namespace

QString codeOf(BatchChange::Kind kind) {
    constexpr std::array codes{"new", "same", "better", "worse"};
    return codes[static_cast<std::size_t>(kind)];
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
    return (rowNumber > 0 ? ",\n" : "\n") + asciiJson(compactRow);
}

QString batchJsonEnd(bool cancelled, QJsonObject moreMembers) {
    moreMembers["cancelled"] = cancelled;
    return "\n]," + asciiJson(compactJson(moreMembers)).mid(1) + '\n';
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
