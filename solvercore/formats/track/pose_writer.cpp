#include "formats/track/pose_writer.h"

#include <QtEndian>

#include <numbers>

namespace sokoscope {

QByteArray poseBytes(const Pose& pose, Cell start, const StreamFormat& format, const Fields& fields,
                     const Axes& axes) {
    const Point sent = axes.toCar(pose.at, start);
    const std::array numbers{0.0,    pose.seconds, std::round(1000 * pose.seconds),  sent.x,
                             sent.y, pose.yaw,     pose.yaw * std::numbers::pi / 180};
    QByteArrayList parts;
    for (const FieldRole role : fields) {
        const double number = numbers[static_cast<std::size_t>(role)];
        if (format.protocol == Protocol::Text)
            parts << QByteArray::number(number, 'f', role == FieldRole::Milliseconds ? 0 : 3);
        else
            qToLittleEndian(static_cast<float>(number), parts.emplace_back(bytesPerFloat, '\0').data());
    }
    switch (format.protocol) {
    case Protocol::Text: return parts.join(',') + '\n';
    case Protocol::JustFloat: return parts.join().append(justFloatTail);
    case Protocol::Framed: break;
    }
    return format.head + parts.join() + format.tail;
}

} // namespace sokoscope
