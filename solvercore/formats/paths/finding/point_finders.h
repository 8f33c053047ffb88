#pragma once

#include "formats/paths/finding/pairs.h"

namespace sokoscope::reading {

// Each gives a path with no points if the text has none of its kind.

/// Whatever the user's regular expression matches. It fails if that has not the right groups.
Expected<FoundPath> findPatternPoints(const QString& original, const LogText& log, const QString& pattern);

/// A table with columns named x and y, to_x and to_y, or row and col.
FoundPath findTablePoints(const LogText& log);

/// Two arrays whose names differ as `path_x` and `path_y` do.
FoundPath findArrayPoints(const LogText& log);

/// Of all the pairs in the text, those that are the path. `pairs` are in the text's order.
FoundPath choosePoints(const LogText& log, const std::vector<Pair>& pairs);

/// Marks where runs may begin, and puts a broken point wherever a line was torn or is missing.
void markBreaks(const LogText& log, std::vector<FoundPoint>& points);

inline bool inLine(QPoint a, QPoint b) {
    return a.x() == b.x() || a.y() == b.y();
}

} // namespace sokoscope::reading
