#pragma once

#include "text/language/language.h"

namespace sokoscope {

class Shell;

/// The one chosen in View ▸ Language, or else the system's.
Language savedLanguage();

void installLanguageMenu(Shell& shell);

} // namespace sokoscope
