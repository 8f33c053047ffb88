#pragma once

class QWidget;

namespace sokoscope {

class Shell;

/// The Plans panel, and the sign above the board for plans that an edit has broken.
void installKeptPlans(Shell& shell);

/// The Differences panel, and the compared boards.
void installDifferences(Shell& shell);

/// Compare with the Planner: how many seconds the path that is shown loses, and where.
void installTimeLost(Shell& shell, const QWidget* differences);

} // namespace sokoscope
