#include "formats/maps/map_caption.h"

#include <QRegularExpression>

#include <algorithm>

namespace sokoscope {

MapFile inLanguage(MapFile map, const QLocale& locale) {
    const QString language = QLocale::languageToCode(locale.language());
    for (const auto& [key, value] : std::as_const(map.otherKeys)) {
        if (key == "title-" + language) {
            map.title = value;
        } else if (key == "notes-" + language) {
            map.notes = value;
        } else if (key == "plans-" + language) {
            const QStringList names = value.split('|');
            for (qsizetype plan = 0; plan < std::min(names.size(), map.plans.size()); ++plan)
                map.plans[plan].name = names[plan].trimmed();
        }
    }
    static const QRegularExpression translated("^(title|notes|plans)-[a-z]{2}$");
    map.otherKeys.removeIf([](const KeyValue& entry) { return translated.match(entry.key).hasMatch(); });
    return map;
}

} // namespace sokoscope
