#pragma once

#include "formats/expected.h"

#include <QJsonValue>

namespace sokoscope {

/// An object or an array, nested at most `maxJsonDepth` deep. A failure names the line.
Expected<QJsonValue> parseJson(const QByteArray& text);

/// Any value, on one line.
QString compactJson(const QJsonValue& value);

/// With `\u` escapes for all that is not ASCII, so that no shell's code page can garble it.
QString asciiJson(const QString& json);

} // namespace sokoscope
