#pragma once

#include <QString>

namespace sokoscope::reading {

// What a line that is no row says about the maps around it. All but `titleIn` take a clean line.

/// The line's words, if they can be a title.
QString titleIn(QStringView line);

bool hasWords(QStringView line);

/// A line that ends in a word such as `MAP_BEGIN` or `FRAME_END`.
bool isFrameMark(const QString& line);

/// A time stamp, or the mark that begins a frame.
bool showsLog(const QString& line);

/// A line such as `START 4 1` or `boxes=2`, which names a thing of the map and gives a number.
bool namesMapData(const QString& line);

/// Several numbers, alone or after one word. With one number it would be a title, such as `Level 3`.
bool isValueLine(const QString& line);

/// In source code: whether an assignment or a macro begins on the line, and whether a statement or a list
/// ends there.
bool beginsStatement(QStringView line);
bool endsStatement(QStringView line);

} // namespace sokoscope::reading
