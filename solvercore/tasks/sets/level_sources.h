#pragma once

#include "formats/expected.h"
#include "formats/sets/contest_set.h"

#include <QStringList>

namespace sokoscope {

struct ReadLevels {
    QList<Level> levels;
    QStringList notes; ///< What the reader of maps had to guess.
};

/// Every map in the bytes, as the levels from `firstPlace` on. Those of a set keep their kinds and targets.
/// Fails if a map's text has faults, or if they do not fit in a set.
Expected<ReadLevels> levelsInBytes(const QByteArray& bytes, int firstPlace);

/// The same for several files, in order. Failures and notes name the file.
Expected<ReadLevels> levelsInFiles(const QStringList& fileNames, int firstPlace);

Failure tooManyLevels();

} // namespace sokoscope
