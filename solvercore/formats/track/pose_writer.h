#pragma once

#include "analysis/track/axes.h"
#include "formats/track/pose_fields.h"

namespace sokoscope {

/// A pose on the board, as a car that started on that cell would send it.
QByteArray poseBytes(const Pose& pose, Cell start, const StreamFormat& format, const Fields& fields,
                     const Axes& axes);

} // namespace sokoscope
