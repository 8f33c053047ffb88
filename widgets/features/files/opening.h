#pragma once

class QMimeData;

namespace sokoscope {

class Shell;

/// New, Open, the recent files, and drag and drop.
void installOpening(Shell& shell);

/// Opens the files that it names, or else its text, in new tabs.
void openMimeData(Shell& shell, const QMimeData& data);

/// For `openFirstTabs` at the next start.
void rememberOpenFiles(const Shell& shell);

} // namespace sokoscope
