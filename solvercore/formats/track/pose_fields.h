#pragma once

#include "analysis/track/pose.h"
#include "formats/expected.h"
#include "formats/track/track_decoder.h"

#include <QList>

namespace sokoscope {

enum class FieldRole : std::uint8_t { Ignored, Seconds, Milliseconds, X, Y, Yaw, YawRadians };

inline constexpr std::array allFieldRoles{FieldRole::Ignored,   FieldRole::Seconds, FieldRole::Milliseconds,
                                          FieldRole::X,         FieldRole::Y,       FieldRole::Yaw,
                                          FieldRole::YawRadians};

/// What each number of a record is.
using Fields = QList<FieldRole>;

QString codeOf(FieldRole role);
QString nameOf(FieldRole role);

/// Whether both say the same thing about a pose, so that a record can have only one of them.
bool areRivals(FieldRole a, FieldRole b);

bool hasTime(const Fields& fields);
bool hasPlace(const Fields& fields);

/// Of a list such as `t_ms,x,y,_`. It must have x and y.
Expected<Fields> readFields(const QString& text);
QString fieldsText(const Fields& fields);

/// By a line of names just before the first record; or else a number that keeps rising is the time, and the
/// others are x, y and yaw. The channel has at least two fields.
Fields guessFields(const Channel& channel, QByteArrayView stream);

/// A channel's records as poses, in the car's own units.
struct SentPoses {
    std::vector<Pose> poses;
    std::vector<int> records; ///< Of each. One with a number that is not finite has no pose.
};

/// Without a time, there are `rate` records to a second.
SentPoses posesOf(const Channel& channel, const Fields& fields, double rate);

} // namespace sokoscope
