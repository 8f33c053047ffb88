#pragma once

#include "tasks/batch/batch.h"

#include <QHash>

namespace sokoscope {

/// How a map compares with a saved run.
struct BatchChange {
    enum class Kind : std::uint8_t { New, Same, Better, Worse };

    Kind kind = Kind::New;
    BatchFigures before;
};

/// What `batch --json` printed on an earlier day.
class SavedRun {
public:
    static Expected<SavedRun> ofJson(const QByteArray& json);
    static Expected<SavedRun> ofFile(const QString& fileName);

    int count() const { return int(m_rows.size()); }

    /// Pairs each of today's maps with at most one saved row: those whose paths share the longest ending
    /// first, and never less than the name below the folder.
    void matchWith(const QList<MapPlace>& places);

    /// A plan is worse if it is lost, no longer returns or costs more under the objective; so is a lost
    /// proof, and a file gone bad.
    BatchChange compare(const BatchFigures& now, Objective objective) const;

private:
    using Key = std::pair<QString, int>;

    QList<BatchFigures> m_rows;
    QHash<Key, int> m_rowOfMap;
};

} // namespace sokoscope
