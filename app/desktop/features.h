#pragma once

namespace sokoscope {

class Shell;

void installFeatures(Shell& shell);

} // namespace sokoscope
