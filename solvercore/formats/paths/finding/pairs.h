// Pairs of numbers that may be cells, in each of the ways that programs print them.

#pragma once

#include "formats/paths/finding/log_text.h"

namespace sokoscope::reading {

struct Pair {
    enum class Syntax : std::uint8_t { Named, Bracketed, Bare };

    /// The first numbers as written; empty where a field is no whole number. The first may be an index.
    std::array<std::optional<int>, 3> numbers;
    TextPlace place;
    Syntax syntax = Syntax::Bare;
    QString shape; ///< Tells lists of one syntax apart: the bracket and its tag, or the count of columns.
    bool torn = false;
};

/// `row=4 col=1` or `"x": 1, "y": 4`, as (x, y). Each finder blanks what it found.
std::vector<Pair> takeNamedPairs(LogText& log);

/// `(1, 4)`, `STOP_AT(4U, 1U)`, `{1, 4, PUSH}` or `<PATH,4,1>`.
std::vector<Pair> takeBracketedPairs(LogText& log);

/// `4 1` on a line, `1,5 -> 1,4`, or a flat list of numbers.
std::vector<Pair> findBarePairs(const LogText& log);

/// `4`, `04`, `4U`, `0x04` or `4.0f`, with or without quotes.
std::optional<int> coordinateOf(QStringView field);

/// Broken unless both are there.
FoundPoint pointOf(std::optional<int> first, std::optional<int> second, const TextPlace& place);

} // namespace sokoscope::reading
