#include "formats/paths/path_reader.h"

#include "formats/input_limits.h"
#include "formats/paths/reading/path_forms.h"
#include "formats/text_file.h"

#include <QRegularExpression>

namespace sokoscope {

namespace reading {

ShapeReader readFrames, readExportedArray, readTable, readWaypointList;

} // namespace reading

namespace {

/// The first that knows the text reads it, so the most particular comes first.
constexpr std::array pathShapes{
    &reading::readFrames,
    &reading::readExportedArray,
    &reading::readTable,
    &reading::readWaypointList,
};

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
    const Expected<QString> plain =
        reading::unwrapJson(withAsciiForms(withPlainLineEnds(text)).remove(codeFence));
    if (!plain)
        return plain.failure();
    const reading::PathInput input{*plain, start, returnRule, style};
    for (const auto read : pathShapes)
        if (reading::ShapeReading found = read(input))
            return std::move(*found);
    // Any text reads as letters, since a character that is no step is judged by the replay.
    return reading::readLetterPath(input);
}

} // namespace sokoscope
