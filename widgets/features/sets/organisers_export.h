#pragma once

namespace sokoscope {

class Documents;
class FileDialogs;
class SetTab;

/// Asks for a folder and writes the set there as the organisers' files. A banner says how it went.
void exportOrganisersFiles(SetTab& tab, const Documents& documents, FileDialogs& dialogs);

} // namespace sokoscope
