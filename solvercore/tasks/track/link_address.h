#pragma once

#include "formats/expected.h"

#include <QList>

#include <optional>

namespace sokoscope {

enum class LinkKind : std::uint8_t {
    Serial,
    Tcp,       ///< We connect to the car.
    TcpListen, ///< The car connects to us.
    Udp        ///< The car sends to us.
};

inline constexpr auto loopbackHost = "127.0.0.1";
inline constexpr auto everyHost = "0.0.0.0";

/// Where a car's bytes come from.
struct LinkAddress {
    static constexpr int mostBaud = 12'000'000;
    static constexpr int mostPort = 65'535;

    LinkKind kind = LinkKind::Serial;
    QString host; ///< The serial port's name, the car's address, or the one of ours to listen on.
    int port = 0;
    int baud = 115'200;

    /// As `readLinkAddress` reads it.
    QString text() const;
};

/// Whether it is a URL, or a name that serial ports have on some system.
bool namesLink(const QString& text);

/// `tcp://HOST:PORT`, `tcp-listen://HOST:PORT`, `udp://HOST:PORT`, or else a serial port. With no host, it is
/// this computer's loopback.
Expected<LinkAddress> readLinkAddress(const QString& text);

} // namespace sokoscope
