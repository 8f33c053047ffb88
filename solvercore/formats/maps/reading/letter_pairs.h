#pragma once

#include <QStringList>

namespace sokoscope::reading {

/// The small letters of a map that pairs each box with its exit, as `a` and `A`. Empty unless every letter,
/// but for the car and the bombs, has its partner.
QString pairedLetters(const QStringList& rows);

} // namespace sokoscope::reading
