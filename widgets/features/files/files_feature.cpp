#include "features/files/autosave.h"
#include "features/files/file_links.h"
#include "features/files/opening.h"
#include "features/files/saving.h"
#include "shell/shell.h"

namespace sokoscope {

void installFiles(Shell& shell) {
    auto* links = new FileLinks(shell.documents(), &shell);
    installOpening(shell);
    installSaving(shell, *links);
    installAutosave(shell, *links);
}

} // namespace sokoscope
