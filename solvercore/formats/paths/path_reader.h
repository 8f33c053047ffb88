#pragma once

#include "formats/expected.h"
#include "text/diagnosis/style_text.h"

#include <QStringList>

#include <string>

namespace sokoscope {

enum class PathForm : std::uint8_t { Letters, Waypoints, Frames };

QString codeOf(PathForm form);

struct PathReading {
    /// In our letters, one for each step. A character that is no step stays in its place (as `?` if it is
    /// not ASCII), so that the replay reports it.
    std::string path;
    PathStyle style = PathStyle::LowerPush;
    PathForm form = PathForm::Letters;
    QStringList notes; ///< Each guess that was made, as a sentence for the user.
};

/// Reads letters, run lengths, waypoints, `<PATH,row,col>` frames or the JSON of `solve`. With no style
/// given, it takes the one that fits the board best. An illegal path is no failure; one over
/// `maxPathSteps` is, and so are waypoints that are not in line.
Expected<PathReading> readPath(const QString& text, const Board& start, const ReturnRule& returnRule = {},
                               std::optional<PathStyle> style = {});

} // namespace sokoscope
