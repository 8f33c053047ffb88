#pragma once

#include "tasks/check.h"

#include <QJsonObject>
#include <QStringList>

namespace sokoscope::cli {

// What `check` prints.

QJsonObject checkJson(const CheckReport& report);
QStringList checkLines(const CheckReport& report);

} // namespace sokoscope::cli
