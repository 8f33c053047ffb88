#include "formats/json/json_text.h"

#include "formats/input_limits.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sokoscope {

namespace {

struct JsonText {
    Q_DECLARE_TR_FUNCTIONS(JsonText)
};

bool nestsTooDeep(const QByteArray& text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype i = 0; i < text.size() && depth <= maxJsonDepth; ++i) {
        const char character = text[i];
        if (inString && character == '\\')
            ++i;
        else if (character == '"')
            inString = !inString;
        else if (!inString)
            depth += int(character == '[' || character == '{') - int(character == ']' || character == '}');
    }
    return depth > maxJsonDepth;
}

} // namespace

Expected<QJsonValue> parseJson(const QByteArray& text) {
    if (nestsTooDeep(text))
        return Failure{
            JsonText::tr("The JSON is nested deeper than the limit of %1 levels.").arg(maxJsonDepth)};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return Failure{JsonText::tr("The JSON breaks off in line %1: %2.")
                           .arg(text.left(error.offset).count('\n') + 1)
                           .arg(error.errorString())};
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QString compactJson(const QJsonValue& value) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact))
        .chopped(1)
        .mid(1);
}

QString asciiJson(const QString& json) {
    QString escaped;
    escaped.reserve(json.size());
    for (const QChar unit : json)
        if (unit.unicode() < 0x80)
            escaped += unit;
        else
            escaped += QString::asprintf("\\u%04x", unit.unicode());
    return escaped;
}

} // namespace sokoscope
