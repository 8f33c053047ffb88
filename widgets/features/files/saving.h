#pragma once

namespace sokoscope {

class FileLinks;
class Shell;

/// Save, Save As, the map's exports, Close and Quit.
void installSaving(Shell& shell, FileLinks& links);

} // namespace sokoscope
