#pragma once

#include "analysis/design/problems.h"

#include <QString>

namespace sokoscope {

QString codeOf(Severity severity);
QString nameOf(Severity severity);

QString codeOf(const Problem& problem);

/// `grid` is the map that has the problem.
QString describe(const Problem& problem, const Grid& grid);

} // namespace sokoscope
