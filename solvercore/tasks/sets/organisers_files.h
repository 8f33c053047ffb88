#pragma once

#include "formats/expected.h"
#include "formats/sets/contest_set.h"

#include <QStringList>

namespace sokoscope {

/// A set as the organisers keep it: a bare grid with no car for each level.
class OrganisersFiles {
public:
    /// Fails, with a line for each fault, unless every level can be such a file.
    static Expected<OrganisersFiles> of(const ContestSet& set);

    /// Sentences on what the set has and the files lack.
    const QStringList& losses() const { return m_losses; }

    /// `level-1.txt` and so on.
    QStringList pathsIn(const QString& folder) const;

    /// Those that exist and hold something else, which `writeTo` would replace.
    QStringList conflictsIn(const QString& folder) const;

    /// The folder is made if need be. A failure says which files were written before it.
    [[nodiscard]] std::optional<Failure> writeTo(const QString& folder) const;

private:
    QList<QByteArray> m_grids;
    QStringList m_losses;
};

} // namespace sokoscope
