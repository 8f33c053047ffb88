#pragma once

#include "analysis/diagnosis/diagnosis.h"
#include "analysis/track/car_run.h"

#include <QJsonObject>

namespace sokoscope {

/// One of the `runs` of `track --json`. The frames and the diagnosis are those of its path.
QJsonObject toJson(const CarRun& run, const Frames& frames, const Diagnosis& diagnosis,
                   double cellCentimetres);

} // namespace sokoscope
