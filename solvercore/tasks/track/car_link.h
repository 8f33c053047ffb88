#pragma once

#include "tasks/track/link_address.h"

#include <QTimer>

#include <functional>
#include <memory>

namespace sokoscope {

/// A live source of a car's bytes. It needs an event loop, and does nothing until it is opened. Once open, it
/// tries again whenever it is lost, until it is destroyed.
class CarLink : public QObject {
public:
    enum class State : std::uint8_t {
        Waiting, ///< It is connecting, or listens and has heard of no car.
        Connected,
        Closed, ///< By the other side, in good order.
        Failed
    };

    /// Neither may destroy the link.
    struct Listener {
        std::function<void(const QByteArray&)> received;
        std::function<void()> stateChanged;
    };

    /// Fails for a kind of link that this build lacks.
    static Expected<std::unique_ptr<CarLink>> make(const LinkAddress& address, Listener listener);

    const LinkAddress& address() const { return m_address; }

    State state() const { return m_state; }

    /// Why it has failed.
    const QString& error() const { return m_error; }

    virtual void open() = 0;

    /// Nothing else ever writes to the car. False unless it is connected and has taken all the bytes.
    [[nodiscard]] virtual bool send(const QByteArray& bytes) = 0;

protected:
    /// The most that is read before the event loop gets its turn again.
    static constexpr qint64 mostAtOnce = 256 * 1024;

    CarLink(LinkAddress address, Listener listener);

    void receive(const QByteArray& bytes) const;
    void setState(State state, const QString& error = {});

    /// Sets the state, and opens the link again after a moment.
    void lose(State state, const QString& error = {});

private:
    LinkAddress m_address;
    Listener m_listener;
    State m_state = State::Waiting;
    QString m_error;
    QTimer m_retry;
};

struct SerialPortInfo {
    QString name;
    QString description;
};

/// Fails if this build has no serial ports.
Expected<QList<SerialPortInfo>> serialPorts();

} // namespace sokoscope
