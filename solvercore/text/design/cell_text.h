#pragma once

#include "analysis/design/map_facts.h"

#include <QStringList>

namespace sokoscope {

/// What stands on the cell, such as "Box 1, label 7, on exit 0".
QString contentsOf(const Board& board, Cell cell);

/// A sentence for each thing that is known of the cell.
QStringList describeCell(const MapFacts& facts, Cell cell);

} // namespace sokoscope
