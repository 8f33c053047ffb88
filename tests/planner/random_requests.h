#pragma once

#include "planner/host.h"

#include <QByteArray>

namespace sokoscope::test {

/// A board small enough for brute force, with any mix of labels, pins, heading, objective and return.
/// It is made by playing backwards, so that about half can be solved, and may be some steps into a game.
Request randomRequest(std::uint64_t seed);

/// `usual` boards, or that many times the environment's SOKOSCOPE_SOAK for a longer check.
int boardCount(int usual);

QByteArray describe(const Request& request, std::uint64_t seed);

/// Memory for a test's solves.
Host testHost(std::size_t bytes = std::size_t{64} << 20);

} // namespace sokoscope::test
