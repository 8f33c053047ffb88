#pragma once

namespace sokoscope {

class Documents;
class SetTab;

/// Shows the level in a map's tab, whose edits go into the set at once. The tab closes when the level goes.
void editLevel(Documents& documents, SetTab& set, int place);

} // namespace sokoscope
