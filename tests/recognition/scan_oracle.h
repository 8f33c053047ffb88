#pragma once

#include "planner/request.h"
#include "planner/result.h"

#include <string>

namespace sokoscope::test {

/// A small room with walls, boxes, exits and bombs at random, and no labels.
Board randomRoom(std::uint64_t seed, int width, int height, int boxes, int bombs, int walls);

/// The best score of any recognition route, scans aside, by Dijkstra's search over single steps of the plain
/// rules.
std::optional<Score> bestScanScore(const Request& request, bool mayPush);

/// What is wrong with a recognition, by the plain rules. Empty if nothing is.
std::string faultInRecognition(const Request& request, const Recognition& recognition);

} // namespace sokoscope::test
