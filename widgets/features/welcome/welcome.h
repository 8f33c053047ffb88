#pragma once

namespace sokoscope {

/// True until the user has had a tab open, in this run or an earlier one.
bool isFirstStart();

} // namespace sokoscope
