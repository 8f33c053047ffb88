#include "formats/track/number_line.h"
#include "tasks/track/link_kinds.h"

#include <QCoreApplication>
#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUdpSocket>

namespace sokoscope {

namespace {

QHostAddress ownAddress(const QString& host) {
    return host == "localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(host);
}

QString noAddressText() {
    return QCoreApplication::translate("SocketLink",
                                       "To listen, give an address of this computer in numbers");
}

/// Either end of a TCP connection.
class TcpLink final : public CarLink {
public:
    TcpLink(const LinkAddress& address, Listener listener) : CarLink(address, std::move(listener)) {
        // The car is on the bench, and never behind the system's proxy.
        m_server.setProxy(QNetworkProxy::NoProxy);
        // A car that has been reset connects again before its old connection is known to be dead.
        connect(&m_server, &QTcpServer::newConnection, this, [this] {
            while (m_server.hasPendingConnections())
                take(m_server.nextPendingConnection());
            setState(State::Connected);
        });
        // For the same reason we connect again to a car that has been silent for long.
        constexpr int longestSilenceMs = 10'000;
        m_silence.setSingleShot(true);
        m_silence.setInterval(longestSilenceMs);
        m_silence.callOnTimeout(this, [this] {
            if (state() != State::Connected)
                lose(State::Failed, QCoreApplication::translate("SocketLink", "There is no answer"));
            else
                open();
        });
    }

    ~TcpLink() override { take(nullptr); }

    void open() override {
        if (address().kind == LinkKind::Tcp) {
            take(new QTcpSocket(this));
            m_socket->setProxy(QNetworkProxy::NoProxy);
            m_silence.start();
            m_socket->connectToHost(address().host, address().port);
        } else if (const QHostAddress own = ownAddress(address().host); own.isNull()) {
            setState(State::Failed, noAddressText());
        } else if (m_server.isListening() || m_server.listen(own, address().port)) {
            setState(m_socket && m_socket->state() == QTcpSocket::ConnectedState ? State::Connected
                                                                                 : State::Waiting);
        } else {
            lose(State::Failed, m_server.errorString());
        }
    }

    bool send(const QByteArray& bytes) override {
        return state() == State::Connected && m_socket->write(bytes) == bytes.size();
    }

private:
    void take(QTcpSocket* socket) {
        if (QTcpSocket* old = std::exchange(m_socket, socket)) {
            old->disconnect(this);
            old->close();
            old->deleteLater();
        }
        if (!socket)
            return;
        socket->setReadBufferSize(mostAtOnce);
        connect(socket, &QTcpSocket::connected, this, [this] {
            m_silence.stop();
            setState(State::Connected);
        });
        connect(socket, &QTcpSocket::readyRead, this, [this] {
            if (address().kind == LinkKind::Tcp)
                m_silence.start();
            receive(m_socket->readAll());
        });
        connect(socket, &QTcpSocket::errorOccurred, this, [this](QTcpSocket::SocketError error) {
            m_silence.stop();
            if (m_socket->bytesAvailable() > 0)
                receive(m_socket->readAll());
            if (error == QTcpSocket::RemoteHostClosedError)
                lose(State::Closed);
            else
                lose(State::Failed, m_socket->errorString());
        });
    }

    QTcpServer m_server;
    QTcpSocket* m_socket = nullptr;
    QTimer m_silence;
};

class UdpLink final : public CarLink {
public:
    UdpLink(const LinkAddress& address, Listener listener) : CarLink(address, std::move(listener)) {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        connect(&m_socket, &QUdpSocket::readyRead, this, [this] { readDatagrams(); });
    }

    void open() override {
        constexpr int bufferBytes = 4 * 1024 * 1024;
        const QHostAddress own = ownAddress(address().host);
        if (own.isNull()) {
            setState(State::Failed, noAddressText());
        } else if (m_socket.bind(own, address().port, QUdpSocket::DontShareAddress)) {
            m_socket.setSocketOption(QUdpSocket::ReceiveBufferSizeSocketOption, bufferBytes);
            setState(State::Waiting);
        } else {
            lose(State::Failed, m_socket.errorString());
        }
    }

    /// To where the last datagram came from.
    bool send(const QByteArray& bytes) override {
        return state() == State::Connected && m_socket.writeDatagram(m_last.makeReply(bytes)) == bytes.size();
    }

private:
    void readDatagrams() {
        constexpr int mostDatagrams = 1000;
        QByteArray bytes;
        for (int count = 0;
             count < mostDatagrams && bytes.size() < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
            m_last = m_socket.receiveDatagram();
            bytes += withLineEnd(m_last.data());
        }
        setState(State::Connected);
        receive(bytes);
    }

    /// Some cars send each pose as a datagram, with no line end. A bridge from a serial port cuts anywhere.
    QByteArray withLineEnd(const QByteArray& data) {
        m_hasLineEnds |= data.contains('\n') || data.contains('\r');
        const std::optional<NumberLine> line =
            m_hasLineEnds ? std::nullopt : readNumberLine({data.begin(), data.end()});
        return line && line->numbers.size() >= 2 ? data + '\n' : data;
    }

    QUdpSocket m_socket;
    QNetworkDatagram m_last;
    bool m_hasLineEnds = false;
};

} // namespace

std::unique_ptr<CarLink> makeSocketLink(const LinkAddress& address, CarLink::Listener listener) {
    if (address.kind == LinkKind::Udp)
        return std::make_unique<UdpLink>(address, std::move(listener));
    return std::make_unique<TcpLink>(address, std::move(listener));
}

} // namespace sokoscope
