#include "tasks/track/link_kinds.h"

#include <QCoreApplication>

#ifdef SOKOSCOPE_SERIAL_PORTS
#include <QSerialPort>
#include <QSerialPortInfo>
#endif

namespace sokoscope {

#ifdef SOKOSCOPE_SERIAL_PORTS

namespace {

class SerialLink final : public CarLink {
public:
    SerialLink(const LinkAddress& address, Listener listener) : CarLink(address, std::move(listener)) {
        m_port.setPortName(address.host);
        m_port.setBaudRate(address.baud);
        m_port.setReadBufferSize(mostAtOnce);
        connect(&m_port, &QSerialPort::readyRead, this, [this] { receive(m_port.readAll()); });
        connect(&m_port, &QSerialPort::errorOccurred, this, [this](QSerialPort::SerialPortError error) {
            if (error == QSerialPort::NoError || error == QSerialPort::UnsupportedOperationError ||
                state() != State::Connected)
                return;
            lose(State::Failed, m_port.errorString());
            // At once, so that a cable that is put back gets its old name.
            QTimer::singleShot(0, &m_port, [this] { m_port.close(); });
        });
    }

    ~SerialLink() override { m_port.disconnect(this); }

    void open() override {
        if (m_port.open(QIODevice::ReadWrite))
            setState(State::Connected);
        else
            lose(State::Failed, m_port.errorString());
    }

    bool send(const QByteArray& bytes) override {
        return state() == State::Connected && m_port.write(bytes) == bytes.size();
    }

private:
    QSerialPort m_port;
};

} // namespace

Expected<std::unique_ptr<CarLink>> makeSerialLink(const LinkAddress& address, CarLink::Listener listener) {
    return std::unique_ptr<CarLink>(std::make_unique<SerialLink>(address, std::move(listener)));
}

Expected<QList<SerialPortInfo>> serialPorts() {
    QList<SerialPortInfo> ports;
    for (const QSerialPortInfo& port : QSerialPortInfo::availablePorts())
        ports.append({port.portName(), port.description()});
    return ports;
}

#else

Expected<QList<SerialPortInfo>> serialPorts() {
    return Failure{QCoreApplication::translate(
        "SerialLink",
        "This build has no serial ports: the Qt Serial Port module was not installed when it was made.")};
}

Expected<std::unique_ptr<CarLink>> makeSerialLink(const LinkAddress& /*address*/,
                                                  CarLink::Listener /*listener*/) {
    return serialPorts().failure();
}

#endif

} // namespace sokoscope
