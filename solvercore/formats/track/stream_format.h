#pragma once

#include <QByteArrayView>
#include <QString>

#include <array>
#include <optional>

namespace sokoscope {

enum class Protocol : std::uint8_t {
    Text,      ///< Lines of numbers.
    JustFloat, ///< Little-endian floats, and then `justFloatTail`.
    Framed     ///< A head byte, little-endian floats, and a tail byte.
};

inline constexpr std::array allProtocols{Protocol::Text, Protocol::JustFloat, Protocol::Framed};
inline constexpr QByteArrayView justFloatTail("\x00\x00\x80\x7F", 4);
inline constexpr int bytesPerFloat = 4;

QString codeOf(Protocol protocol);
QString nameOf(Protocol protocol);

/// How a car's bytes hold its numbers.
struct StreamFormat {
    Protocol protocol = Protocol::Text;
    int floats = 0; ///< In each binary frame.
    char head = 0;
    char tail = 0;

    bool operator==(const StreamFormat&) const = default;
};

/// The frames of that protocol that the first bytes repeat, if they clearly do.
std::optional<StreamFormat> findFormat(QByteArrayView bytes, Protocol protocol);

/// The same for any protocol.
std::optional<StreamFormat> findFormat(QByteArrayView bytes);

/// Whether those bytes could be floats that a car has worked out: most random ones are huge or tiny.
bool holdsSaneFloats(QByteArrayView bytes);

} // namespace sokoscope
