#pragma once

#include "analysis/story/alignment.h"
#include "common/text_table_model.h"
#include "document/played_path.h"

namespace sokoscope {

/// A row for each job: its name, what it costs in the first plan, and how each other plan differs from that.
/// A plan's differences add up to the difference of the totals.
QList<TableRow> chapterRows(const std::vector<PlayedPath>& plans,
                            const std::vector<AlignedChapters>& alignment, const RobotProfile& robot);

} // namespace sokoscope
