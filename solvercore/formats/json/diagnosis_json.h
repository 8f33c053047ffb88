#pragma once

#include "analysis/diagnosis/diagnosis.h"

#include <QJsonObject>

namespace sokoscope {

/// What `verify --json` prints.
QJsonObject toJson(const Frames& frames, const Diagnosis& diagnosis);

/// `{"kept", "path", "turns", "steps", "valid"}`.
QJsonObject toJson(const Completion& completion);

} // namespace sokoscope
