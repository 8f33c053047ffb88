#include "features/track/car_source.h"

namespace sokoscope {

CarSource::CarSource(MapSession& /*session*/) {
    constexpr int tickMs = 20;
    m_ticker.setInterval(tickMs);
    connect(&m_ticker, &QTimer::timeout, this, &CarSource::sendScript);
}

void CarSource::openLog(const QByteArray& bytes, const QString& fileName) {
    stop();
    begin(std::make_unique<Recording>(bytes), fileName, false);
}

std::optional<Failure> CarSource::connectTo(const LinkAddress& address) {
    Expected<std::unique_ptr<CarLink>> link = CarLink::make(
        address, {[this](const QByteArray& bytes) { receive(bytes); }, [this] { emit stateChanged(); }});
    if (!link)
        return link.failure();
    stop();
    m_link = std::move(*link);
    auto recording = std::make_unique<Recording>();
    const std::optional<Failure> failure = recording->writeTo(newRecordingName(recordingsFolder()));
    begin(std::move(recording), {}, false);
    if (failure)
        emit troubled(failure->message);
    m_link->open();
    return std::nullopt;
}

void CarSource::simulate(TimedBytes script, double speed) {
    stop();
    m_script = std::move(script);
    m_sent = 0;
    m_speed = speed;
    m_clock.start();
    m_ticker.start();
    begin(std::make_unique<Recording>(), {}, true);
}

void CarSource::begin(std::unique_ptr<Recording> recording, const QString& logName, bool isSimulated) {
    m_recording = std::move(recording);
    m_logName = logName;
    m_isSimulated = isSimulated;
    emit began();
    emit stateChanged();
}

void CarSource::stop() {
    if (!isLive())
        return;
    m_link.reset();
    m_ticker.stop();
    m_script.clear();
    m_recording->finish();
    emit stateChanged();
    emit grew();
}

QString CarSource::fileName() const {
    return m_recording && m_logName.isEmpty() ? m_recording->fileName() : m_logName;
}

void CarSource::receive(const QByteArray& bytes) {
    if (m_recording->isFull())
        return;
    if (const std::optional<Failure> failure = m_recording->append(bytes))
        emit troubled(failure->message);
    emit grew();
    if (m_recording->isFull()) {
        emit troubled(recordingIsFullText());
        QTimer::singleShot(0, this, &CarSource::stop); // The link is still at work.
    }
}

void CarSource::sendScript() {
    const double now = m_speed * static_cast<double>(m_clock.elapsed()) / 1000;
    QByteArray due;
    for (; m_sent < m_script.size() && (m_speed == 0 || m_script[m_sent].first <= now); ++m_sent)
        due += m_script[m_sent].second;
    receive(due);
    if (m_sent == m_script.size())
        stop();
}

} // namespace sokoscope
