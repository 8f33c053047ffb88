#include "document/playhead.h"

#include <algorithm>
#include <cmath>

namespace sokoscope {

namespace {

double extraDuration(MarkKind kind) {
    switch (kind) {
    case MarkKind::Turn: return 0.7;
    case MarkKind::Goal: return 1.3;
    case MarkKind::Blast:
    case MarkKind::Failure: return 2;
    default: return 0;
    }
}

bool isStopFor(const TimelineMark& mark, JumpBy unit) {
    if (unit == JumpBy::Event)
        return mark.isEvent();
    return mark.kind == (unit == JumpBy::Turn ? MarkKind::Turn : MarkKind::Push);
}

} // namespace

Playhead::Playhead(QObject* parent) : QObject(parent) {
    m_ticker.setInterval(16);
    m_ticker.setTimerType(Qt::PreciseTimer);
    connect(&m_ticker, &QTimer::timeout, this, [this] { advance(m_clock.restart() / 1000.0); });
}

void Playhead::setTimeline(Timeline timeline, std::optional<int> position) {
    pause();
    m_ticker.stop();
    m_timeline = std::move(timeline);
    m_extraMarks.clear();
    m_stepDurations.assign(length() + 1, 1.0);
    for (const TimelineMark& mark : m_timeline.marks)
        if (mark.step >= 0 && mark.step <= length())
            m_stepDurations[mark.step] += extraDuration(mark.kind);

    // Both are within the new length before anyone hears of it.
    const int before = m_position;
    m_position = std::clamp(position.value_or(before), 0, length());
    m_animated = m_position;
    emit timelineChanged();
    if (m_position != before)
        emit positionChanged(m_position);
    emit animated(m_animated);
}

void Playhead::setExtraMarks(const QString& group, std::vector<TimelineMark> marks) {
    m_extraMarks[group] = std::move(marks);
    emit timelineChanged();
}

std::vector<TimelineMark> Playhead::marks() const {
    std::vector<TimelineMark> all = m_timeline.marks;
    for (const auto& [group, extra] : m_extraMarks)
        all.insert(all.end(), extra.begin(), extra.end());
    return all;
}

void Playhead::seek(int position) {
    seekExactly(position);
}

void Playhead::seekExactly(double position) {
    emit moveRequested();
    pause();
    m_ticker.stop();
    position = std::clamp<double>(position, 0, length());
    setPosition(static_cast<int>(std::ceil(position)));
    setAnimated(position);
}

void Playhead::retime(Timeline timeline, double position) {
    Q_ASSERT(timeline.length == length());
    m_timeline = std::move(timeline);
    m_animated = position;
    emit timelineChanged();
    if (!m_ticker.isActive())
        setPosition(static_cast<int>(std::ceil(position)));
    emit animated(m_animated);
}

void Playhead::glideTo(int position) {
    constexpr int farthestGlide = 24;
    if (std::abs(position - m_animated) > farthestGlide) {
        seek(position);
        return;
    }
    emit moveRequested();
    pause();
    setPosition(std::clamp(position, 0, length()));
    startClock();
}

std::optional<int> Playhead::nextStop(JumpBy unit, PlayDirection direction) const {
    const int sign = direction == PlayDirection::Forward ? 1 : -1;
    const int end = direction == PlayDirection::Forward ? length() : 0;
    if (m_position == end)
        return std::nullopt;
    if (unit == JumpBy::Step)
        return m_position + sign;
    int nearest = end;
    for (const TimelineMark& mark : marks())
        if (isStopFor(mark, unit) && (mark.step - m_position) * sign > 0 && (nearest - mark.step) * sign > 0)
            nearest = mark.step;
    return nearest;
}

void Playhead::jump(JumpBy unit, PlayDirection direction) {
    glideTo(nextStop(unit, direction).value_or(m_position));
}

void Playhead::play(PlayDirection direction) {
    if (length() == 0)
        return;
    const int from = direction == PlayDirection::Forward ? 0 : length();
    if (m_position == length() - from)
        seek(from);
    else
        emit moveRequested();
    m_playing = direction;
    startClock();
    emit playingChanged(true);
}

void Playhead::pause() {
    if (!m_playing)
        return;
    m_playing.reset();
    emit playingChanged(false);
}

void Playhead::setSpeed(double speed) {
    if (speed > 0)
        m_speed = speed;
}

void Playhead::advance(double seconds) {
    const int target = !m_playing ? m_position : *m_playing == PlayDirection::Forward ? length() : 0;
    // A glide hurries with its distance, so that it keeps up with a held key.
    const double pace = m_playing ? m_speed : std::max(m_speed, 1.5 * (1 + std::abs(target - m_animated)));
    const bool forward = target > m_animated;
    double budget = seconds * normalStepsPerSecond * pace;
    double now = m_animated;
    while (budget > 0 && now != target) {
        const double next = forward ? std::floor(now) + 1 : std::ceil(now) - 1;
        const double duration = durationOf(static_cast<std::size_t>(forward ? next : next + 1));
        const double needed = std::abs(next - now) * duration;
        now = needed <= budget ? next : now + (forward ? budget : -budget) / duration;
        budget -= needed;
    }
    const bool arrived = now == target;
    if (arrived)
        m_ticker.stop();
    setAnimated(now);
    if (m_playing)
        setPosition(static_cast<int>(forward ? std::ceil(now) : std::floor(now)));
    if (arrived)
        pause();
}

double Playhead::durationOf(std::size_t step) const {
    // A glide answers a key, and so never waits for the robot.
    const std::vector<double>& seconds = m_timeline.seconds;
    return m_playing && !seconds.empty() ? (seconds[step] - seconds[step - 1]) * normalStepsPerSecond
                                         : m_stepDurations[step];
}

void Playhead::setPosition(int position) {
    if (std::exchange(m_position, position) != position)
        emit positionChanged(position);
}

void Playhead::setAnimated(double position) {
    if (std::exchange(m_animated, position) != position)
        emit animated(position);
}

void Playhead::startClock() {
    if (m_ticker.isActive())
        return;
    m_clock.start();
    m_ticker.start();
}

bool movePlayheadByKey(Playhead& playhead, int key) {
    switch (key) {
    case Qt::Key_Left: playhead.jump(JumpBy::Step, PlayDirection::Back); return true;
    case Qt::Key_Right: playhead.jump(JumpBy::Step, PlayDirection::Forward); return true;
    case Qt::Key_Up: playhead.jump(JumpBy::Turn, PlayDirection::Back); return true;
    case Qt::Key_Down: playhead.jump(JumpBy::Turn, PlayDirection::Forward); return true;
    case Qt::Key_PageUp: playhead.jump(JumpBy::Event, PlayDirection::Back); return true;
    case Qt::Key_PageDown: playhead.jump(JumpBy::Event, PlayDirection::Forward); return true;
    case Qt::Key_Home: playhead.seek(0); return true;
    case Qt::Key_End: playhead.seek(playhead.length()); return true;
    default: return false;
    }
}

} // namespace sokoscope
