#pragma once

#include "io/input_limits.h"
#include "io/path_reader.h"

#include <QCoreApplication>

namespace sokoscope::reading {

struct PathText {
    Q_DECLARE_TR_FUNCTIONS(PathText)

public:
    static Failure tooLong() {
        return {tr("The path is longer than the limit of %1 steps.").arg(maxPathSteps)};
    }
};

/// One letter for each step, in the case that it was typed in.
Expected<std::string> readLetters(QStringView text, QStringList& notes);

/// Waypoints or frames. If the text has neither, the reading is empty and its form is Letters.
Expected<PathReading> readCellPath(const QString& text, const Board& start, const ReturnRule& returnRule);

} // namespace sokoscope::reading
