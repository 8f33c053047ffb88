#include "formats/paths/finding/point_finders.h"

namespace sokoscope::reading {

namespace {

/// The text without spaces and with `#` for each number, so that the lines of one `printf` are alike.
QString skeletonOf(QStringView text) {
    constexpr qsizetype longestLine = 200;
    QString skeleton;
    bool inNumber = false;
    for (const QChar character : text.trimmed().left(longestLine)) {
        if (character.isDigit() ? !inNumber : !character.isSpace())
            skeleton += character.isDigit() ? QChar('#') : character;
        inNumber = character.isDigit();
    }
    return skeleton;
}

/// Finds the lines that are a part of a waypoint's line: its start, or its end.
class TornLineFinder {
public:
    TornLineFinder(const LogText& log, const TextPlace& waypoint)
        : m_log(log), m_whole(skeletonOf(log.line(waypoint.line))) {
        const int start = log.startOf(waypoint.line);
        const QStringView item = QStringView(log.text()).mid(waypoint.offset, waypoint.length);
        const auto* digit = std::find_if(item.begin(), item.end(), [](QChar c) { return c.isDigit(); });
        m_opening =
            skeletonOf(QStringView(log.text()).mid(start, waypoint.offset - start + (digit - item.begin())));
    }

    bool isTorn(int line, bool moreFollow) const {
        const QString skeleton = skeletonOf(m_log.line(line));
        // A lone number after the path is more likely its length or its time.
        if (skeleton.isEmpty() || skeleton == m_whole || (skeleton == "#" && !moreFollow))
            return false;
        const bool hasNumber = skeleton.contains('#');
        if (m_whole.startsWith(skeleton))
            return hasNumber || (skeleton.size() > 1 && !skeleton.front().isLetter());
        const bool hasOwnOpening =
            m_opening.size() > 2 && !m_opening.endsWith(':') && !m_opening.back().isLetter();
        return hasNumber && (m_whole.endsWith(skeleton) || (hasOwnOpening && skeleton.startsWith(m_opening)));
    }

private:
    const LogText& m_log;
    QString m_whole;
    QString m_opening;
};

/// Whether the waypoints' lines are numbered one by one, so that a gap means a lost line.
bool areNumbered(const LogText& log, const std::vector<FoundPoint>& points) {
    int lines = 0;
    int counting = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        if (points[index].place.line == points[index - 1].place.line)
            continue;
        const std::optional<int> last = log.counterBefore(points[index - 1].place);
        ++lines;
        counting += last && log.counterBefore(points[index].place) == std::int64_t{*last} + 1;
    }
    return counting >= 3 && 3 * counting >= 2 * lines;
}

} // namespace

void markBreaks(const LogText& log, std::vector<FoundPoint>& points) {
    const bool numbered = areNumbered(log, points);
    std::vector<FoundPoint> marked;
    marked.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        const FoundPoint& point = points[index];
        FoundPoint* next = index + 1 < points.size() ? &points[index + 1] : nullptr;
        marked.push_back(point);
        if (next && next->place.line <= point.place.line)
            continue;
        if (next)
            next->before = std::max(next->before, log.breakBetween(point.place, next->place));
        const int lastLine = log.placeOf(point.place.offset + point.place.length - 1, 0).line;
        const int nextLine = next ? next->place.line : log.lineCount() + 1;
        const std::size_t before = marked.size();
        if (nextLine > lastLine + 1 && lastLine == point.place.line) {
            const TornLineFinder finder(log, point.place);
            for (int line = lastLine + 1; line < nextLine && marked.size() == before; ++line)
                if (finder.isTorn(line, next && next->before == RunBreak::None))
                    marked.push_back({.place = log.placeOfLine(line), .broken = true});
        }
        if (numbered && next && marked.size() == before && next->before == RunBreak::None) {
            const std::optional<int> counter = log.counterBefore(point.place);
            if (counter && log.counterBefore(next->place) > std::int64_t{*counter} + 1)
                marked.push_back({.place = next->place, .broken = true, .missing = true});
        }
    }
    points = std::move(marked);
}

} // namespace sokoscope::reading
