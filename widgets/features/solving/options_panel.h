#pragma once

namespace sokoscope {

class Shell;

void installOptionsPanel(Shell& shell);

} // namespace sokoscope
