#pragma once

#include <vector>

namespace sokoscope {

class Shell;

/// Adds a feature's actions, docks and overlays to the window.
using InstallFeature = void (*)(Shell& shell);

/// Those that CMakeLists.txt lists. They may be installed in any order.
std::vector<InstallFeature> allFeatures();

} // namespace sokoscope
