#pragma once

namespace sokoscope {

class MapTab;

/// Words the tab's solves: progress and plans in the status line, and a banner for what needs an answer.
void reportSolves(MapTab& tab);

} // namespace sokoscope
