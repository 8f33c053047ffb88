// The outline of a set's file, which the reader of sets and the reader of maps share.

#pragma once

#include "formats/maps/reading/found_map.h"

#include <QCoreApplication>

namespace sokoscope::reading {

inline constexpr int setFormat = 1;
inline constexpr auto setFormatKey = "sokoscope-set";
inline constexpr auto levelMark = "[level]";

struct SetFile {
    Q_DECLARE_TR_FUNCTIONS(SetFile)
};

struct LevelSection {
    int line = 0;        ///< Of its mark.
    QList<KeyLine> keys; ///< Those above its map.
    FoundMap map;
};

struct SetSections {
    QList<KeyLine> keys; ///< Those above the first level, less the format number.
    QList<LevelSection> levels;
};

/// Whether its first line that is not blank has the key of a set's format number.
bool beginsSet(QStringView text);

Expected<SetSections> sectionsOf(QStringView text);

Failure failureAt(int line, const QString& message);

} // namespace sokoscope::reading
