#pragma once

#include "document/map_session.h"
#include "tasks/track/car_link.h"
#include "tasks/track/recording.h"

#include <QElapsedTimer>

namespace sokoscope {

/// Bytes that are known beforehand, each piece with the time at which a car would send it.
using TimedBytes = std::vector<std::pair<double, QByteArray>>;

/// Where a tab's poses come from: a log, a link or a simulated car. A part of the session, so a recording
/// goes on behind other tabs, and ends with its own.
class CarSource : public QObject {
    Q_OBJECT

public:
    explicit CarSource(MapSession& session);

    /// Each of these three ends the source before it. `fileName` may be empty.
    void openLog(const QByteArray& bytes, const QString& fileName);
    [[nodiscard]] std::optional<Failure> connectTo(const LinkAddress& address);
    /// At that multiple of real time, or at once if it is 0.
    void simulate(TimedBytes script, double speed);

    /// Ends the link or the simulation. What has come is kept.
    void stop();

    bool hasBegun() const { return m_recording != nullptr; }

    /// More may still come.
    bool isLive() const { return m_link || m_ticker.isActive(); }

    bool isSimulated() const { return m_isSimulated; }

    /// Null unless it is connected or trying to.
    CarLink* link() const { return m_link.get(); }

    QByteArray bytes() const { return m_recording ? m_recording->bytes() : QByteArray(); }

    /// The log, or the file that a link is recorded to. Empty if there is none.
    QString fileName() const;

signals:
    void began();
    void grew();
    void stateChanged();

    /// Plain text, on why the recording has no file or has ended.
    void troubled(const QString& message);

private:
    void begin(std::unique_ptr<Recording> recording, const QString& logName, bool isSimulated);
    void receive(const QByteArray& bytes);
    void sendScript();

    std::unique_ptr<Recording> m_recording;
    QString m_logName;
    std::unique_ptr<CarLink> m_link;

    bool m_isSimulated = false;
    TimedBytes m_script;
    std::size_t m_sent = 0;
    double m_speed = 1;
    QElapsedTimer m_clock;
    QTimer m_ticker;
};

} // namespace sokoscope
