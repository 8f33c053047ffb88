#include "formats/maps/reading/map_keys.h"

#include "formats/input_limits.h"
#include "formats/json/json_text.h"
#include "formats/maps/map_values.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

namespace sokoscope::reading {

namespace {

struct MapKeys {
    Q_DECLARE_TR_FUNCTIONS(MapKeys)
};

bool needsQuotes(const QString& value) {
    return value != value.trimmed() || value.startsWith('"') || value.contains(QChar::Nbsp) ||
           std::any_of(value.begin(), value.end(), [](QChar c) { return c.unicode() < ' '; });
}

bool takeLegs(const QJsonValue& json, SavedPlan& plan) {
    for (const auto& pair : json.toArray()) {
        const SavedLeg leg{QJsonValue(pair)[0].toInt(-1), QJsonValue(pair)[1].toInt(-1)};
        if (leg.firstStep < (plan.legs.isEmpty() ? 0 : plan.legs.last().endStep) ||
            leg.endStep <= leg.firstStep || leg.endStep > std::ssize(plan.path))
            return false;
        plan.legs << leg;
    }
    return json.isArray() || json.isUndefined();
}

bool takeReads(const QJsonValue& json, SavedPlan& plan) {
    for (const auto& entry : json.toArray()) {
        const QJsonValue value(entry);
        const SavedRead read{value["kind"] == codeOf(TargetKind::Box) ? TargetKind::Box : TargetKind::Exit,
                             value["index"].toInt(-1), value["step"].toInt(-1)};
        if (value["kind"] != codeOf(read.kind) || read.number < 0 || read.number >= maxBoxes ||
            read.step < (plan.reads.isEmpty() ? 0 : plan.reads.last().step) ||
            read.step > plan.recognitionSteps || plan.reads.size() == qsizetype{2} * maxBoxes)
            return false;
        plan.reads << read;
    }
    return json.isArray() || json.isUndefined();
}

std::optional<Failure> addPlan(const QString& value, MapFile& map) {
    if (map.plans.size() == maxSavedPlans)
        return Failure{MapKeys::tr("A map can keep at most %1 plans.").arg(maxSavedPlans)};
    const Expected<QJsonValue> json = parseJson(value.toUtf8());
    if (!json || !(*json)["path"].isString())
        return Failure{MapKeys::tr("A plan must be a JSON object with a name and a path.")};
    const std::string path = (*json)["path"].toString().toLatin1().toStdString();
    if (path.size() > maxPathSteps)
        return Failure{MapKeys::tr("The plan is longer than the limit of %1 steps.").arg(maxPathSteps)};
    SavedPlan plan{(*json)["name"].toString(), path,
                   std::clamp((*json)["recognition_steps"].toInt(), 0, int(path.size()))};
    if (!takeLegs((*json)["legs"], plan))
        return Failure{MapKeys::tr("A plan's legs must be pairs of steps of its path, in order.")};
    if (!takeReads((*json)["reads"], plan))
        return Failure{
            MapKeys::tr("A plan's reads must name a box or an exit and a step of its route, in order.")};
    map.plans << plan;
    return std::nullopt;
}

std::optional<Failure> checkFormat(const QString& value, MapReading& reading) {
    const int format = value.toInt();
    if (format < 1)
        return Failure{MapKeys::tr("“%1” is not a format number.").arg(excerpt(value))};
    if (format > documentFormat) {
        reading.notes << MapKeys::tr(
                             "The file has format %1, from a newer release. Some of it may be misread.")
                             .arg(format);
        reading.mayOverwrite = false;
    }
    return std::nullopt;
}

std::optional<Failure> applyKey(const KeyValue& entry, MapReading& reading) {
    const auto& [key, value] = entry;
    MapFile& map = reading.map;
    if (key == "format")
        return checkFormat(value, reading);
    if (key == "box-labels" || key == "exit-labels")
        return setLabelList(map.grid, key == "box-labels" ? TargetKind::Box : TargetKind::Exit, value);
    if (key == "plan")
        return addPlan(value, map);
    if (key == "car") {
        const Expected<Cell> cell = parseCell(value);
        return cell ? placeCar(map.grid, *cell) : cell.failure();
    }
    if (key == "return") {
        const Expected<ReturnSetting> setting = parseReturn(value);
        if (!setting)
            return setting.failure();
        map.returnSetting = {setting->target, setting->cell, map.returnSetting.open};
    } else if (key == "return-open") {
        map.returnSetting.open = value == "yes" || value == "true";
        if (!map.returnSetting.open && value != "no" && value != "false")
            return Failure{MapKeys::tr("“%1” is neither yes nor no.").arg(excerpt(value))};
    } else if (key == "title") {
        map.title = value;
    } else if (key == "notes") {
        map.notes += value + '\n';
    } else {
        map.otherKeys << entry;
    }
    return std::nullopt;
}

} // namespace

QString usualKey(const QString& key) {
    QString word = key.toLower().replace('_', '-').replace(' ', '-');
    if (word == "box-classes")
        return "box-labels";
    if (word == "target-classes" || word == "target-labels" || word == "exit-classes")
        return "exit-labels";
    return isKnownKey(word) ? word : key;
}

bool isKnownKey(const QString& key) {
    static const QStringList known{"format", "title",       "box-labels", "exit-labels", "car",
                                   "return", "return-open", "notes",      "plan"};
    return known.contains(key);
}

std::optional<KeyValue> parseKeyLine(QStringView line) {
    constexpr int longestKey = 100;
    static const QRegularExpression keyPattern(R"(^\s*([\p{L}_][\p{L}\p{N}_ .\-]*?) *[:：])");
    const QStringView start = line.left(longestKey);
    if (!start.contains(':') && !start.contains(u'：'))
        return std::nullopt;
    // Web pages and chat programs put no-break spaces in. One that is meant is saved within quotes.
    const QRegularExpressionMatch match = keyPattern.match(start.toString().replace(QChar::Nbsp, ' '));
    if (!match.hasMatch())
        return std::nullopt;
    QString value = line.sliced(match.capturedEnd()).trimmed().toString();
    if (!value.startsWith('"'))
        value.replace(QChar::Nbsp, ' ');
    else if (const Expected<QJsonValue> json = parseJson('[' + value.toUtf8() + ']');
             json && json->toArray().size() == 1)
        value = (*json)[0].toString();
    return KeyValue{usualKey(match.captured(1)), value};
}

QString keyLine(const KeyValue& entry) {
    return (entry.key + ": " + (needsQuotes(entry.value) ? compactJson(entry.value) : entry.value)).trimmed();
}

QJsonObject planJson(const SavedPlan& plan) {
    QJsonObject json{{"name", plan.name},
                     {"path", QString::fromLatin1(plan.path.data(), qsizetype(plan.path.size()))}};
    if (plan.recognitionSteps > 0)
        json["recognition_steps"] = plan.recognitionSteps;
    QJsonArray legs;
    for (const SavedLeg& leg : plan.legs)
        legs.append(QJsonArray{leg.firstStep, leg.endStep});
    if (!legs.isEmpty())
        json["legs"] = legs;
    QJsonArray reads;
    for (const SavedRead& read : plan.reads)
        reads.append(QJsonObject{{"kind", codeOf(read.kind)}, {"index", read.number}, {"step", read.step}});
    if (!reads.isEmpty())
        json["reads"] = reads;
    return json;
}

QList<KeyValue> keysFor(const MapFile& map) {
    QList<KeyValue> keys;
    if (!map.title.isEmpty())
        keys << KeyValue{"title", map.title};
    for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
        if (const QString labels = labelList(map.grid, kind); labels.count(',') < labels.size())
            keys << KeyValue{codeOf(kind) + "-labels", labels};
    if (map.returnSetting.target != ReturnSetting::Target::Start)
        keys << KeyValue{"return", returnText(map.returnSetting)};
    if (map.returnSetting.open)
        keys << KeyValue{"return-open", "yes"};
    if (!map.notes.isEmpty())
        for (const QString& line : map.notes.split('\n'))
            keys << KeyValue{"notes", line};
    for (const SavedPlan& plan : map.plans)
        keys << KeyValue{"plan", compactJson(planJson(plan))};
    return keys + map.otherKeys;
}

void applyKeys(const QList<KeyLine>& keys, MapReading& reading) {
    constexpr int mostFaults = 20;
    for (const KeyLine& key : keys) {
        if (const std::optional<Failure> failure = applyKey(key.entry, reading)) {
            // Saving would drop the line.
            reading.mayOverwrite = false;
            if (reading.faults.size() < mostFaults)
                reading.faults << ReadFault{"bad_" + QString(key.entry.key).replace('-', '_'),
                                            failure->message, key.line};
        }
    }
    reading.map.notes.chop(1);
}

} // namespace sokoscope::reading
