// A log names many cells that are no waypoints: boxes, exits, poses, the nodes of a search. So:
// 1. Each pair gets a subject, from the words before it.
// 2. Pairs of one syntax and subject form a list.
// 3. The list that looks most like a path is the path.
// 4. Stretches of other lists join it where they link up with it, as the phases of one plan do.

#include "formats/paths/finding/captions.h"
#include "formats/paths/finding/point_finders.h"

#include <QHash>

#include <span>

namespace sokoscope::reading {

namespace {

struct ListedPoint {
    FoundPoint found;
    Caption caption;
    int list = 0;
};

struct PointList {
    Pair::Syntax syntax = Pair::Syntax::Bare;
    QString shape;
    Subject subject = Subject::Unknown;
    std::vector<std::size_t> members;
};

/// Whether the first number of each pair only counts them. A straight drive's x counts up too, but then the
/// numbers after it stand still.
bool beginsWithIndex(const std::vector<Pair>& pairs, const std::vector<std::size_t>& members) {
    std::size_t counting = 0;
    for (std::size_t index = 1; index < members.size(); ++index) {
        const auto& last = pairs[members[index - 1]].numbers;
        const auto& next = pairs[members[index]].numbers;
        counting +=
            last[0] && next[2] && next[0] == *last[0] + 1 && (last[1] != next[1] || last[2] != next[2]);
    }
    return members.size() >= 3 && 4 * counting >= 3 * (members.size() - 1);
}

bool couldBeCell(const FoundPoint& found) {
    const auto [low, high] = std::minmax({found.point.x(), found.point.y()});
    return !found.broken && low >= 0 && high <= maxWidth;
}

/// Whether the first line gives the length of the list, or the size of the map.
bool beginsWithSizes(const std::vector<FoundPoint>& points) {
    if (points.size() < 5 || points[0].place.line == points[1].place.line ||
        inLine(points[0].point, points[1].point))
        return false;
    return points[0].point.x() == std::ssize(points) - 1 ||
           std::max(points[0].point.x(), points[0].point.y()) >= maxWidth;
}

class PointChooser {
public:
    PointChooser(const LogText& log, const std::vector<Pair>& pairs) {
        const std::vector<Caption> captions = captionsOf(log, pairs);
        QHash<QString, int> listOfKey;
        for (const Pair& pair : pairs) {
            const Caption& caption = captions[m_points.size()];
            const Subject subject = caption.subject == Subject::Phase ? Subject::Motion : caption.subject;
            const QString key =
                QString::number(static_cast<int>(pair.syntax)) + pair.shape + ' ' +
                QString::number(static_cast<int>(subject)) +
                (subject == Subject::Unknown || subject == Subject::Thing ? caption.lineWord : QString());
            if (!listOfKey.contains(key)) {
                listOfKey[key] = static_cast<int>(m_lists.size());
                m_lists.push_back({pair.syntax, pair.shape, subject});
            }
            m_lists[listOfKey[key]].members.push_back(m_points.size());
            m_points.push_back({{}, caption, listOfKey[key]});
        }
        for (const PointList& list : m_lists) {
            const std::size_t first = beginsWithIndex(pairs, list.members) ? 1 : 0;
            for (const std::size_t member : list.members) {
                const Pair& pair = pairs[member];
                FoundPoint& found = m_points[member].found;
                found = pointOf(pair.numbers[first], pair.numbers[first + 1], pair.place);
                found.broken |= pair.torn;
                if (first == 1 && pair.numbers[0] <= 1 && member > 0 &&
                    pairs[member - 1].numbers[0] > pair.numbers[0])
                    found.before = RunBreak::Likely;
                if (list.shape == "<PATH")
                    found.point = found.point.transposed();
            }
        }
    }

    FoundPath choose() const {
        int best = -1;
        std::pair<int, int> bestRank{0, 0};
        for (int list = 0; list < std::ssize(m_lists); ++list)
            if (const std::pair rank = rankOf(m_lists[list]); rank.first > 0 && rank >= bestRank)
                std::tie(best, bestRank) = std::pair(list, rank);
        if (best < 0)
            return {};
        const PointList& list = m_lists[best];
        const bool inFrames = list.shape == "<PATH";
        FoundPath found{.form = inFrames ? PathForm::Frames : PathForm::Waypoints,
                        .orderKnown = inFrames || list.syntax == Pair::Syntax::Named,
                        .bareNumbers = list.syntax == Pair::Syntax::Bare,
                        .named = list.subject == Subject::Path};
        gather(best, found);
        if (found.bareNumbers && beginsWithSizes(found.points))
            found.points.erase(found.points.begin());
        return found;
    }

private:
    /// A tier, which is 0 for a list that is no path, and then a weight.
    std::pair<int, int> rankOf(const PointList& list) const {
        int cells = 0;
        int straightLegs = 0;
        const FoundPoint* last = nullptr;
        for (const std::size_t member : list.members) {
            const FoundPoint& found = m_points[member].found;
            if (!couldBeCell(found))
                continue;
            ++cells;
            straightLegs += last && last->point != found.point && inLine(last->point, found.point);
            last = &found;
        }
        const int size = static_cast<int>(list.members.size());
        const int weight = cells + straightLegs;
        const bool alone = list.members.size() == m_points.size() && !m_points.front().caption.onItsLine &&
                           m_points.front().caption.lineWord.isEmpty() && list.subject == Subject::Unknown;
        const bool bracketed = list.syntax != Pair::Syntax::Bare;
        // "plan took 3 4" is no path, but one cell of a named or bracketed list may be.
        if (list.subject == Subject::Path &&
            (cells >= 2 || (bracketed && (cells == size || list.shape == "<PATH"))))
            return {cells >= 2 ? 4 : 1, weight};
        if (alone && bracketed)
            return {1, weight};
        if (2 * cells < size || cells < (alone || list.subject == Subject::Motion ? 2 : 3) ||
            list.subject == Subject::Wall)
            return {};
        if (list.subject == Subject::Thing)
            return {cells > 3 && 10 * straightLegs >= 8 * (cells - 1) ? 1 : 0, weight};
        if (list.subject == Subject::Car)
            return {2, weight};
        return {straightLegs > 0 || bracketed || alone ? 3 : 0,
                list.subject == Subject::Motion ? 2 * weight : weight};
    }

    /// Whether a stretch of another list is part of the path that has got to `last` and goes on at `next`.
    bool linksUp(std::span<const ListedPoint> stretch, const PointList& path, const FoundPoint* last,
                 const FoundPoint* next) const {
        const PointList& list = m_lists[stretch.front().list];
        const bool aboutDriving = list.subject == Subject::Path || list.subject == Subject::Motion;
        if (list.syntax != path.syntax || list.shape != path.shape ||
            !(aboutDriving || list.subject == Subject::Unknown) ||
            (!aboutDriving && list.syntax == Pair::Syntax::Bare &&
             !stretch.front().caption.lineWord.isEmpty()))
            return false;
        const bool between = last && next;
        if (stretch.size() < 2 && !between && !(aboutDriving && path.subject != Subject::Path))
            return false;
        for (const ListedPoint& point : stretch) {
            if (!couldBeCell(point.found) || (last && !inLine(last->point, point.found.point)))
                return false;
            last = &point.found;
        }
        return !next || inLine(last->point, next->point);
    }

    /// A push that is given by the box's two cells: the car drives from behind the one to behind the other.
    static bool addPush(const ListedPoint& first, const ListedPoint& second,
                        std::vector<FoundPoint>& points) {
        const std::pair ends{first.caption.pushEnd, second.caption.pushEnd};
        if (ends != std::pair(PushEnd::From, PushEnd::To) && ends != std::pair(PushEnd::To, PushEnd::From))
            return false;
        const FoundPoint& from = (ends.first == PushEnd::From ? first : second).found;
        const FoundPoint& to = (ends.first == PushEnd::From ? second : first).found;
        const QPoint move = to.point - from.point;
        if (from.broken || to.broken || move.isNull() || !inLine(from.point, to.point))
            return false;
        const QPoint step = move / move.manhattanLength();
        if (points.empty() || points.back().point != to.point - step)
            points.insert(points.end(),
                          {{from.point - step, first.found.place}, {to.point - step, second.found.place}});
        return true;
    }

    void gather(int chosen, FoundPath& found) const {
        const PointList& path = m_lists[chosen];
        auto nextMember = path.members.begin();
        QList<int> unusedLines;
        for (std::size_t index = 0; index < m_points.size();) {
            const ListedPoint& point = m_points[index];
            if (point.list == chosen) {
                found.points.push_back(point.found);
                ++nextMember;
                ++index;
                continue;
            }
            // On a waypoint's own line, a push only describes the waypoints that follow.
            const bool addsToPath = found.points.empty() ||
                                    found.points.back().place.line != point.found.place.line ||
                                    nextMember == path.members.end();
            if (addsToPath && index + 1 < m_points.size() && m_points[index + 1].list != chosen &&
                addPush(point, m_points[index + 1], found.points)) {
                index += 2;
                continue;
            }
            std::size_t end = index + 1;
            while (end < m_points.size() && m_points[end].list == point.list &&
                   m_points[end].caption.pushEnd == PushEnd::None)
                ++end;
            const std::span stretch = std::span(m_points).subspan(index, end - index);
            if (linksUp(stretch, path, found.points.empty() ? nullptr : &found.points.back(),
                        nextMember == path.members.end() ? nullptr : &m_points[*nextMember].found)) {
                for (const ListedPoint& linked : stretch)
                    found.points.push_back(linked.found);
            } else if (const PointList& list = m_lists[point.list]; list.syntax == path.syntax &&
                                                                    list.subject <= Subject::Motion &&
                                                                    couldBeCell(point.found)) {
                unusedLines << point.found.place.line;
            }
            index = end;
        }
        if (!unusedLines.isEmpty())
            found.notes << PathText::tr("Pairs of numbers outside the path were left out, first in line %1.")
                               .arg(unusedLines.first());
    }

    std::vector<ListedPoint> m_points;
    std::vector<PointList> m_lists;
};

} // namespace

FoundPath choosePoints(const LogText& log, const std::vector<Pair>& pairs) {
    return PointChooser(log, pairs).choose();
}

} // namespace sokoscope::reading
