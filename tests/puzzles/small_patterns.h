#pragma once

#include "puzzles/fifteen/pattern_database.h"

namespace sokoscope::test {

/// Five tiles in each part: the same code as the standard databases, built in a hundredth of the time.
inline puzzles::PatternDatabases::Partition smallPartition() {
    return {{{1, 2, 3, 6, 7}, {4, 5, 8, 9, 12}, {10, 11, 13, 14, 15}}};
}

inline const puzzles::PatternDatabases& smallPatterns() {
    static const puzzles::PatternDatabases patterns = [] {
        puzzles::PatternDatabases built(smallPartition());
        built.build();
        return built;
    }();
    return patterns;
}

} // namespace sokoscope::test
