#pragma once

namespace sokoscope {

class Shell;

/// The search lab: the Puzzle menu, the puzzles' file opener, and the Race and Depths docks.
void installPuzzles(Shell& shell);

} // namespace sokoscope
