#pragma once

#include <QStringList>

namespace sokoscope {

class Documents;
class Shell;

/// Open, the recent files, and drag and drop.
void installOpening(Shell& shell);

/// Opens `files`; with none, those that were open last time.
void openGivenOrLastFiles(Shell& shell, const QStringList& files);

/// The same; failing those of last time, the sample.
void openFirstTabs(Shell& shell, const QStringList& files);

/// For `openFirstTabs` at the next start.
void rememberOpenFiles(const Documents& documents);

} // namespace sokoscope
