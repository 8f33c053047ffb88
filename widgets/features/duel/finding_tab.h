#pragma once

#include "tasks/duel/duel.h"

namespace sokoscope {

class Documents;
class Tab;

/// Opens a finding of a duel with those options, on the failure of the user's solver. Null if it cannot.
Tab* openFinding(Documents& documents, const DuelFinding& finding, const DuelOptions& options,
                 const QString& name, bool unshrunk);

} // namespace sokoscope
