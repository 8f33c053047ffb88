#pragma once

#include "planner/result.h"

#include <QString>

namespace sokoscope {

/// The command line names objects by the numbers that its options take. Beside a board, a digit would be
/// taken for a label, so the window has boxes A to J, exits P to Y and bombs a to j.
enum class ObjectNaming : std::uint8_t { Numbers, Letters };

/// For the whole program, like its language. Numbers at first.
void setObjectNaming(ObjectNaming naming);

/// The name alone, such as "A".
QString boxName(int number);
QString exitName(int number);
QString bombName(int number);
QString targetName(TargetKind kind, int number);

/// With its noun, such as "box A".
QString targetText(TargetKind kind, int number);
QString bombText(int number);

/// For narrow places: a line then breaks neither before a name nor inside a cell's coordinates.
QString withNamesUnbroken(QString text);

} // namespace sokoscope
