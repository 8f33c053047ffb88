#pragma once

#include "rules/grid.h"

#include <string>
#include <string_view>

namespace sokoscope::test {

/// `rows` are in our symbols with `/` between them. Each character of a label string is one label.
Grid gridOf(std::string_view rows, std::string_view boxLabels = {}, std::string_view exitLabels = {});
Board boardOf(std::string_view rows, std::string_view boxLabels = {}, std::string_view exitLabels = {});

std::string rowsOf(const Grid& grid);
std::string rowsOf(const Board& board);

} // namespace sokoscope::test
