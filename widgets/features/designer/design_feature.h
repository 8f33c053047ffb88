#pragma once

namespace sokoscope {

class Shell;

/// The live verdict, the problems, the cell inspector, the box overlay, fairness, the generator and the
/// library.
void installDesignAids(Shell& shell);

} // namespace sokoscope
