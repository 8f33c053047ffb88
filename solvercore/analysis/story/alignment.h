#pragma once

#include "analysis/story/chapters.h"

namespace sokoscope {

/// One job, and how each of several plans does it.
struct AlignedChapters {
    /// For each plan, the index of its chapter; none if it leaves the job out.
    std::vector<std::optional<int>> chapters;

    /// For each plan, whether it does the job out of the first plan's order.
    std::vector<bool> moved;
};

/// More could not be followed by eye, and the alignment takes quadratic time.
inline constexpr int maxAlignedChapters = 300;

/// A row for each chapter of the first plan, in its order, with the jobs that only others do in between.
/// Every chapter is in exactly one row. Empty if a plan has too many.
std::vector<AlignedChapters> alignChapters(const std::vector<std::vector<Chapter>>& plans);

} // namespace sokoscope
