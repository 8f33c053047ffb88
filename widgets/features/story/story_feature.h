#pragma once

namespace sokoscope {

class MapTab;
class Shell;

void installStoryPanel(Shell& shell);
void installOrderPanel(Shell& shell);

/// Says in a banner of the tab how each what-if goes.
void reportWhatIfs(MapTab& tab, Shell& shell);

} // namespace sokoscope
