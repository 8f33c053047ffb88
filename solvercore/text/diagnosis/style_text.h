#pragma once

#include "analysis/diagnosis/path_style.h"

#include <QString>

namespace sokoscope {

QString codeOf(PathStyle style);
QString nameOf(PathStyle style);

} // namespace sokoscope
