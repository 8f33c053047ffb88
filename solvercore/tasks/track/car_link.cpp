#include "tasks/track/link_kinds.h"

namespace sokoscope {

Expected<std::unique_ptr<CarLink>> CarLink::make(const LinkAddress& address, Listener listener) {
    if (address.kind == LinkKind::Serial)
        return makeSerialLink(address, std::move(listener));
    return makeSocketLink(address, std::move(listener));
}

CarLink::CarLink(LinkAddress address, Listener listener)
    : m_address(std::move(address)), m_listener(std::move(listener)) {
    constexpr int retryMs = 500;
    m_retry.setSingleShot(true);
    m_retry.setInterval(retryMs);
    m_retry.callOnTimeout(this, [this] { open(); });
}

void CarLink::receive(const QByteArray& bytes) const {
    if (!bytes.isEmpty())
        m_listener.received(bytes);
}

void CarLink::setState(State state, const QString& error) {
    if (state == m_state && error == m_error)
        return;
    m_state = state;
    m_error = error;
    m_listener.stateChanged();
}

void CarLink::lose(State state, const QString& error) {
    m_retry.start();
    setState(state, error);
}

} // namespace sokoscope
