#include "formats/json/json_text.h"
#include "formats/paths/reading/path_forms.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sokoscope::reading {

Expected<QString> unwrapJson(const QString& text) {
    if (!QStringView(text).trimmed().startsWith('{') || !text.contains("\":"))
        return text;
    const Expected<QJsonValue> json = parseJson(text.toUtf8());
    if (!json)
        return json.failure();
    const QJsonValue plan = (*json)["plan"].isObject() ? (*json)["plan"]["path"] : (*json)["path"];
    if (plan.isString())
        return QString((*json)["recognition"]["path"].toString() + plan.toString());
    if (const QJsonValue list = plan.isArray() ? plan : (*json)["waypoints"]; list.isArray())
        return compactJson(list);
    return Failure{PathText::tr("The JSON holds no path.")};
}

} // namespace sokoscope::reading
