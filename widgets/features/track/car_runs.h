#pragma once

#include "document/map_session.h"
#include "tasks/track/track_reader.h"

namespace sokoscope {

class CarPlan;
class CarSource;

/// The runs in a tab's source. They are worked out on another thread, again and again while it grows, and
/// the chosen one is put on the board. A part of the session.
class CarRuns : public QObject {
    Q_OBJECT

public:
    explicit CarRuns(MapSession& session);

    const TrackSetup& setup() const { return m_setup; }

    /// It is remembered, unless the car is a simulated one.
    void setSetup(const TrackSetup& setup);

    const TrackReport& report() const { return m_report; }

    /// The report is not of all the bytes yet.
    bool isReading() const { return m_job.isRunning() || m_isStale; }

    int runIndex() const { return m_runIndex; }

    /// Null if there is none.
    const LoggedRun* chosenRun() const;

    /// The chosen run as a path. Null if there is none.
    const PlayedPath* played() const { return m_played ? &*m_played : nullptr; }

    bool isShown() const;

    /// Puts it on the board where it left its plan, or else at its end.
    void showRun(int index);

    /// Puts the chosen run on the board at that time.
    void showSeconds(double seconds);

signals:
    void changed();

    /// The first run of a new source is on the board.
    void firstShown();

private:
    TrackRequest request() const;
    void readAfresh();
    void readSoon();
    void read();
    void take(TrackReport report);
    void play();

    MapSession& m_session;
    CarSource& m_source;
    CarPlan& m_plan;
    TrackSetup m_setup;
    TrackReport m_report;
    int m_runIndex = 0;
    std::optional<PlayedPath> m_played;
    bool m_awaitsFirstRun = false;
    bool m_wasShownLast = false;
    bool m_isStale = false;
    QTimer m_pause;
    std::shared_ptr<TrackReader> m_reader;      ///< Only the running job uses it.
    std::optional<ExtraPoolThread> m_ownThread; ///< So that no long solve holds up a live car.
    JobRunner m_job;
};

} // namespace sokoscope
