#pragma once

#include "formats/paths/finding/pairs.h"
#include "formats/paths/finding/path_words.h"

namespace sokoscope::reading {

/// Which cell of a pushed box or bomb a pair names.
enum class PushEnd : std::uint8_t { None, From, To };

/// What the words before a pair say about it.
struct Caption {
    Subject subject = Subject::Unknown;
    QString lineWord;       ///< The first word of the line.
    bool onItsLine = false; ///< The subject does not come from a heading above.
    PushEnd pushEnd = PushEnd::None;
};

/// One for each pair. They must be in the order of the text.
std::vector<Caption> captionsOf(const LogText& log, const std::vector<Pair>& pairs);

} // namespace sokoscope::reading
