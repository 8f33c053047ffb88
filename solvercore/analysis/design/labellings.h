#pragma once

#include "rules/grid.h"
#include "rules/random.h"

#include <vector>

namespace sokoscope {

/// Past this many labellings, which is past six boxes, they are sampled.
inline constexpr int maxLabellings = 720;

/// How many ways there are to give the boxes distinct exits.
int labellingCount(int boxes);

/// The board under each way to give its boxes distinct exits, or under a fixed sample of `limit` of them.
/// The boxes keep their labels if those are read and distinct, and are otherwise labelled 0, 1, 2 and so on.
std::vector<Board> labellingsOf(const Board& board, int limit = maxLabellings);

/// Any box to any exit.
Board withoutLabels(Board board);

/// Labels the boxes and exits that have no label, or `?`, so that the two sides balance if they can.
Grid withLabelsDealt(Grid grid, Random& random);

} // namespace sokoscope
