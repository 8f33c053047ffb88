#pragma once

#include "formats/maps/reading/found_map.h"

#include <QJsonObject>

namespace sokoscope::reading {

// The `key: value` lines of our format, in both directions.

inline constexpr int documentFormat = 1;

/// Our name for a key that has several, such as `box_classes` for `box-labels`; any other key as it is.
QString usualKey(const QString& key);
bool isKnownKey(const QString& key);

std::optional<KeyValue> parseKeyLine(QStringView line);
QString keyLine(const KeyValue& entry);

/// All that the map holds besides its tiles, less the format number.
QList<KeyValue> keysFor(const MapFile& map);

/// Sets what the keys say in `reading.map`. A value that does not fit is a fault.
void applyKeys(const QList<KeyLine>& keys, MapReading& reading);

QJsonObject planJson(const SavedPlan& plan);

} // namespace sokoscope::reading
