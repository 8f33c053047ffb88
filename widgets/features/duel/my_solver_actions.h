#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

class Shell;

/// `optionsToRun` gives the duel's set-up, or has told the user why there is none.
void installMySolver(Shell& shell, const std::function<std::optional<DuelOptions>()>& optionsToRun);

} // namespace sokoscope
