#pragma once

namespace sokoscope {

class FileLinks;
class Shell;

/// Keeps unsaved work in the shell's recovery folder, and offers back what a crash left there.
void installAutosave(Shell& shell, FileLinks& links);

} // namespace sokoscope
