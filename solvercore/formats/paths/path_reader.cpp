#include "formats/paths/path_reader.h"

#include "formats/input_limits.h"
#include "formats/json/json_text.h"
#include "formats/paths/reading/path_forms.h"
#include "formats/text_file.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace sokoscope {

namespace {

using reading::PathText;

/// The whole path in what `solve --json` printed, or in any object with a `path`.
Expected<QString> pathInJson(const QString& text) {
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

bool leavesCountOver(const PathReading& read) {
    return read.path.find_first_of("0123456789") != std::string::npos;
}

Expected<PathReading> readLetterPath(QStringView text, bool countsFollow, const Board& start,
                                     const ReturnRule& returnRule, std::optional<PathStyle> style) {
    const Expected<std::string> letters = reading::readLetters(text, countsFollow);
    if (!letters)
        return letters.failure();
    PathReading read;
    read.style = style ? *style : fittingStyle(start, *letters, returnRule);
    read.path = toLowerPushStyle(start, *letters, read.style, returnRule);
    if (countsFollow)
        read.notes << PathText::tr("Each count was read as belonging to the letter before it.");
    if (!style && read.style == PathStyle::Lurd)
        read.notes << PathText::tr("The path was read in the style lurd: upper case pushes.");
    if (!style && read.style == PathStyle::Plain)
        read.notes << PathText::tr("The path was read in the style plain: case means nothing.");
    return read;
}

} // namespace

QString codeOf(PathForm form) {
    constexpr std::array codes{"letters", "waypoints", "frames"};
    return codes[static_cast<std::size_t>(form)];
}

Expected<PathReading> readPath(const QString& text, const Board& start, const ReturnRule& returnRule,
                               std::optional<PathStyle> style) {
    if (text.size() > maxFileBytes)
        return tooLarge();
    static const QRegularExpression codeFence(R"(^```\w*+$)", QRegularExpression::MultilineOption);
    QString plain = withAsciiForms(withPlainLineEnds(text)).remove(codeFence);
    if (QStringView(plain).trimmed().startsWith('{') && plain.contains("\":")) {
        const Expected<QString> inner = pathInJson(plain);
        if (!inner)
            return inner.failure();
        plain = *inner;
    }

    const Expected<reading::PointList> points = reading::findPoints(plain);
    if (!points)
        return points.failure();
    if (!points->points.isEmpty())
        return reading::readCellPath(*points, start, returnRule);

    QStringList notes;
    const QStringView letters = reading::afterCaption(QStringView(plain).trimmed(), notes);
    const bool countsFollow = reading::countsFollowLetters(letters);
    Expected<PathReading> read = readLetterPath(letters, countsFollow, start, returnRule, style);
    if (read && std::ranges::any_of(letters, [](QChar character) { return character.isDigit(); })) {
        Expected<PathReading> other = readLetterPath(letters, !countsFollow, start, returnRule, style);
        const auto progress = reading::progressOf(other, start, returnRule);
        // Getting further is not enough: that would explain a crash away.
        if (progress > reading::progressOf(read, start, returnRule) && !leavesCountOver(*other) &&
            (progress.first || leavesCountOver(*read)))
            read = std::move(other);
    }
    if (read)
        read->notes = notes + read->notes;
    return read;
}

} // namespace sokoscope
