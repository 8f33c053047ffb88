#pragma once

#include <functional>

namespace sokoscope {

/// Calls `task(index)` for each index below `count`, each on a new thread, and waits for them all. Then it
/// throws whatever one of them threw.
void runAtOnce(int count, const std::function<void(int)>& task);

} // namespace sokoscope
