#pragma once

#include "analysis/design/bomb_roles.h"
#include "analysis/design/problems.h"
#include "analysis/design/suggestions.h"

#include <QJsonObject>
#include <QStringList>

namespace sokoscope::cli {

/// All that `check` found out.
struct CheckReport {
    Grid grid;
    std::vector<Problem> problems;
    std::optional<Trial> verdict; ///< Empty if the map has faults.
    std::optional<BombsNeeded> bombsNeeded;
    std::optional<std::vector<Trial>> labellings;
    std::vector<BombReport> bombs; ///< Over the labellings, if they were asked for.
    std::vector<Suggestion> suggestions;

    /// Notes do not count against a map; a labelling without a plan does.
    bool passes() const;

    QJsonObject toJson() const;
    QStringList toLines() const;
};

} // namespace sokoscope::cli
