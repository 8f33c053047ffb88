#pragma once

namespace sokoscope {

class Shell;

/// The Plans panel, and the sign above the board for plans that an edit has broken.
void installKeptPlans(Shell& shell);

/// The Differences panel, and the compared boards.
void installDifferences(Shell& shell);

} // namespace sokoscope
