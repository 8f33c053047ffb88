#include "formats/json/json_text.h"
#include "formats/maps/map_writer.h"
#include "formats/maps/reading/map_keys.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sokoscope::writing {

Expected<QString> mapJson(const MapFile& map) {
    QJsonObject json{{"format", reading::documentFormat},
                     {"rows", QJsonArray::fromStringList(gridRows(map.grid))}};
    for (const auto& [key, value] : reading::keysFor({map.grid, map.title, {}, map.returnSetting})) {
        const QString name = QString(key).replace('-', '_');
        if (key.endsWith("-labels"))
            json[name] = QJsonArray::fromStringList(value.split(','));
        else
            json[name] = key == "return-open" ? QJsonValue(true) : QJsonValue(value);
    }
    if (!map.notes.isEmpty())
        json["notes"] = map.notes;
    QJsonArray plans;
    for (const SavedPlan& plan : map.plans)
        plans << reading::planJson(plan);
    if (!plans.isEmpty())
        json["plans"] = plans;
    return asciiJson(QString::fromUtf8(QJsonDocument(json).toJson()));
}

} // namespace sokoscope::writing
