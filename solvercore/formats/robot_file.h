#pragma once

#include "formats/expected.h"
#include "rules/cost.h"

#include <QByteArray>

namespace sokoscope {

inline constexpr int maxRobotFileBytes = 64 * 1024;
inline constexpr int maxRobotNameLength = 60;

struct NamedRobot {
    QString name; ///< One line; it may be empty.
    RobotProfile profile;

    bool operator==(const NamedRobot&) const = default;
};

/// Whether it is meant to be one, though it may be damaged.
bool isRobotFile(const QByteArray& bytes);

Expected<NamedRobot> readRobot(const QByteArray& bytes);

/// Failures name the file.
Expected<NamedRobot> readRobotFile(const QString& fileName);

QByteArray robotFileBytes(const NamedRobot& robot);

} // namespace sokoscope
