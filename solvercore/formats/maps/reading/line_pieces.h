#pragma once

#include <QStringList>

#include <optional>

namespace sokoscope::reading {

/// The line without a terminal's colour codes.
QString withoutColourCodes(QStringView line);

/// The line without comments, colour codes, invisible characters and broken bytes, and with ASCII for
/// full-width forms.
QString cleanLine(QStringView line);

/// The non-empty stretches between any of the delimiters.
QList<QStringView> piecesBetween(QStringView text, QStringView delimiters);

/// The contents of each string or character literal, with `\n` as a line end.
QStringList quotedStrings(QStringView line);

/// `4`, `0x04`, `4u` or, as NumPy writes it, `4.0e+00`.
std::optional<int> wholeNumber(QStringView word);

} // namespace sokoscope::reading
