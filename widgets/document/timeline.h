#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sokoscope {

/// Turns and pushes are only stops for jumping. The others are events, and are drawn.
enum class MarkKind : std::uint8_t { Turn, Push, Scan, Blast, Goal, Note, Warning, Failure };

struct TimelineMark {
    int step = 0;
    MarkKind kind = MarkKind::Note;
    QString text;                  ///< Plain text, for its tooltip.
    std::optional<double> exactly; ///< Its position, if that is within the step.

    double position() const { return exactly.value_or(step); }

    bool isEvent() const { return kind != MarkKind::Turn && kind != MarkKind::Push; }
};

/// A named phase or chapter, from one position to a later one.
struct TimelineSpan {
    int begin = 0;
    int end = 0;
    QString name;
    int shade = 0;            ///< Which of the theme's phase colours.
    QStringList shorterNames; ///< For where there is less room, the longest first.
};

/// A sequence of moves of any game. Positions run from 0, the start, to `length`.
struct Timeline {
    int length = 0;
    std::vector<TimelineSpan> spans;
    std::vector<TimelineMark> marks;
    std::vector<double> seconds; ///< If it plays in real time: the time at each position.
    bool isByTime = false;       ///< It is laid out and scrubbed by those seconds, and not by steps.

    // These need `seconds`. A position of 3.25 is a quarter of the time into step 4.
    double secondsAt(double position) const;
    double positionAt(double time) const;
};

} // namespace sokoscope
