#pragma once

#include <QStringList>

#include <optional>

namespace sokoscope::reading {

/// The line without comments, colour codes and invisible characters, and with ASCII for full-width forms.
QString cleanLine(QStringView line);

/// The non-empty stretches between any of the delimiters.
QList<QStringView> piecesBetween(QStringView text, QStringView delimiters);

/// The contents of each string or character literal, with `\n` as a line end.
QStringList quotedStrings(QStringView line);

/// `4`, `0x04`, `4u` or, as NumPy writes it, `4.0e+00`.
std::optional<int> wholeNumber(QStringView word);

/// One character for each number of a list such as `1, 0x0, 4u`. Empty if anything else is in it.
std::optional<QString> numberCells(QStringView text);

/// What a cell's character stood for in the file: itself, or a number of several digits.
QString symbolText(QChar cell);

/// The cells of a spreadsheet's row, such as `#,-,,#`, in which an empty cell is a space.
std::optional<QString> separatedCells(QStringView line);

} // namespace sokoscope::reading
