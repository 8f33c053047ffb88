#pragma once

#include "document/timeline.h"

#include <QElapsedTimer>
#include <QTimer>

#include <map>
#include <optional>

namespace sokoscope {

enum class JumpBy : std::uint8_t { Step, Turn, Push, Event };
enum class PlayDirection : std::uint8_t { Back, Forward };

/// The one position on a timeline that the canvas and every panel follow. It knows no game.
class Playhead : public QObject {
    Q_OBJECT

public:
    static constexpr double normalStepsPerSecond = 6;

    explicit Playhead(QObject* parent = nullptr);

    /// Pauses and drops the extra marks. With no position given, it keeps its own as far as that fits.
    void setTimeline(Timeline timeline, std::optional<int> position = {});

    const Timeline& timeline() const { return m_timeline; }

    /// Adds marks that the timeline's maker did not know, in place of the earlier ones of that group.
    void setExtraMarks(const QString& group, std::vector<TimelineMark> marks);

    /// The timeline's own and the extra ones.
    std::vector<TimelineMark> marks() const;

    int length() const { return m_timeline.length; }

    /// The steps done, or being done. Panels follow this.
    int position() const { return m_position; }

    /// Where the animation is: 3.25 is a quarter into step 4. Boards follow this.
    double animatedPosition() const { return m_animated; }

    /// Pauses and goes there at once.
    void seek(int position);

    /// The same for a moment within a step.
    void seekExactly(double position);

    /// The same steps take other times, as when a recording grows. It goes on playing, from `position`.
    void retime(Timeline timeline, double position);

    /// Pauses and goes there, animated if it is near.
    void glideTo(int position);

    std::optional<int> nextStop(JumpBy unit, PlayDirection direction) const;
    void jump(JumpBy unit, PlayDirection direction);

    /// From the other end again, if there is nothing left to play that way.
    void play(PlayDirection direction = PlayDirection::Forward);
    void pause();

    bool isPlaying() const { return m_playing.has_value(); }

    /// A multiple of the normal speed.
    double speed() const { return m_speed; }

    void setSpeed(double speed);

    /// Moves the animation on. Its own timer calls this.
    void advance(double seconds);

signals:
    void timelineChanged();
    void positionChanged(int position);
    void animated(double position);
    void playingChanged(bool playing);

    /// By `seek`, `glideTo`, `jump` or `play`, even if the position stays.
    void moveRequested();

private:
    void setPosition(int position);
    void setAnimated(double position);
    void startClock();

    /// In plain steps at the normal speed.
    double durationOf(std::size_t step) const;

    Timeline m_timeline;
    std::map<QString, std::vector<TimelineMark>> m_extraMarks;
    int m_position = 0;
    double m_animated = 0;
    double m_speed = 1;
    std::optional<PlayDirection> m_playing;
    std::vector<double> m_stepDurations; ///< Turns and events take longer than plain steps.
    QTimer m_ticker;
    QElapsedTimer m_clock;
};

/// Left and Right step, Up and Down jump by turn, Page Up and Page Down by event, Home and End to the ends.
/// Returns whether it was such a key.
bool movePlayheadByKey(Playhead& playhead, int key);

} // namespace sokoscope
