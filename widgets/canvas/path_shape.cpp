#include "canvas/path_shape.h"

#include "canvas/board_geometry.h"
#include "canvas/painter_scope.h"

#include <cmath>
#include <map>

namespace sokoscope {

namespace {

/// A straight stretch of the path, from frame `first` to frame `last`.
struct StraightRun {
    int first = 0;
    int last = 0;
    bool horizontal = false;
    int line = 0;            ///< Its row or column.
    std::uint32_t cells = 0; ///< Along that line.
    int lane = 0;
    double offset = 0; ///< From the middle of the line.
};

/// Past this, lanes are used again: more could not be told apart.
constexpr int maxLanes = 7;

std::vector<StraightRun> straightRuns(const Frames& frames, int first, int last) {
    std::vector<StraightRun> runs;
    for (int step = first + 1; step <= last; ++step) {
        if (frames.slantAt(step))
            continue;
        const Cell from = frames.at(step - 1).car;
        const Cell to = frames.at(step).car;
        const bool horizontal = from.y() == to.y();
        if (runs.empty() || frames.at(step).turned || runs.back().last != step - 1)
            runs.push_back({step - 1, step, horizontal, horizontal ? to.y() : to.x()});
        runs.back().last = step;
        runs.back().cells |=
            horizontal ? (1U << from.x()) | (1U << to.x()) : (1U << from.y()) | (1U << to.y());
    }
    return runs;
}

/// Gives each run the first lane that is free along it, and centres the lanes that share cells.
/// Returns the narrowest gap between lanes.
double assignLanes(std::vector<StraightRun>& runs) {
    std::map<std::pair<bool, int>, std::array<std::uint32_t, maxLanes>> taken;
    int overflow = 0;
    for (StraightRun& run : runs) {
        auto& lanes = taken[{run.horizontal, run.line}];
        const auto free =
            std::ranges::find_if(lanes, [&run](auto cells) { return (cells & run.cells) == 0; });
        run.lane = free != lanes.end() ? static_cast<int>(free - lanes.begin()) : overflow++ % maxLanes;
        lanes[run.lane] |= run.cells;
    }
    double narrowest = cellSize;
    for (StraightRun& run : runs) {
        const auto& lanes = taken[{run.horizontal, run.line}];
        std::uint32_t used = 0;
        for (const std::uint32_t cells : lanes)
            used |= cells;
        // All runs of one unbroken stretch must agree on its lanes.
        std::uint32_t stretch = run.cells;
        for (int grown = 0; grown < maxWidth; ++grown)
            stretch |= (stretch << 1 | stretch >> 1) & used;
        int count = 1;
        for (int lane = 0; lane < maxLanes; ++lane)
            count = (lanes[lane] & stretch) != 0 ? lane + 1 : count;
        const double gap = std::min(12.0, 50.0 / count);
        run.offset = (run.lane - (count - 1) / 2.0) * gap;
        narrowest = std::min(narrowest, gap);
    }
    return narrowest;
}

QPointF laneShift(const StraightRun& run) {
    return run.horizontal ? QPointF(0, run.offset) : QPointF(run.offset, 0);
}

bool goesStraightOn(QPointF first, QPointF middle, QPointF last) {
    const QPointF in = middle - first;
    const QPointF out = last - middle;
    return std::abs(in.x() * out.y() - in.y() * out.x()) < 1e-6 && QPointF::dotProduct(in, out) > 0;
}

} // namespace

PathShape::PathShape(const Frames& frames, int first, int last)
    : m_first(first), m_points(last - first + 1), m_starts(m_points.size()),
      m_hasArrow(m_points.size()), m_legBounds{0, frames.recognitionEnd(),
                                               std::max(frames.recognitionEnd(), frames.deliveryEnd()),
                                               frames.lastStep()} {
    for (int step = first; step <= last; ++step) {
        m_points[step - m_first] = cellCentre(frames.at(step).car);
        m_starts[step - m_first] = cellCentre(frames.at(std::max(first, step - 1)).car);
    }
    std::vector<StraightRun> runs = straightRuns(frames, first, last);
    m_width = std::min(5.5, assignLanes(runs) * 0.45);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const StraightRun& run = runs[index];
        const StraightRun* before =
            index > 0 && runs[index - 1].last == run.first ? &runs[index - 1] : nullptr;
        const StraightRun* after =
            index + 1 < runs.size() && runs[index + 1].first == run.last ? &runs[index + 1] : nullptr;
        for (int step = run.first; step <= run.last; ++step) {
            QPointF point = cellCentre(frames.at(step).car) + laneShift(run);
            // A corner lies where the two lanes meet.
            if (step == run.first && before && before->horizontal != run.horizontal)
                point += laneShift(*before);
            if (step == run.last && after && after->horizontal != run.horizontal)
                point += laneShift(*after);
            if (step > run.first || !before)
                m_points[step - m_first] = point;
            if (step < run.last)
                m_starts[step + 1 - m_first] = point;
        }
        m_hasArrow[(run.first + run.last) / 2 + 1 - m_first] = true;
    }
    for (const Leg& leg : frames.legs())
        if (leg.isSlanted())
            if (leg.firstStep >= first && leg.endStep() <= last)
                layOutStraight(leg);
}

void PathShape::layOutStraight(const Leg& leg) {
    const QLineF line(m_points[leg.firstStep - m_first], m_points[leg.endStep() - m_first]);
    for (int step = leg.firstStep + 1; step <= leg.endStep(); ++step) {
        m_starts[step - m_first] = m_points[step - 1 - m_first];
        m_points[step - m_first] = line.pointAt(leg.shareAt(step));
    }
    m_hasArrow[(leg.firstStep + leg.endStep()) / 2 + 1 - m_first] = true;
}

QPointF PathShape::pointAt(double position) const {
    position = std::clamp<double>(position, m_first, lastStep());
    const int step = static_cast<int>(std::ceil(position));
    return m_points[step - m_first] +
           (m_starts[step - m_first] - m_points[step - m_first]) * (step - position);
}

void PathShape::paint(QPainter& painter, const Theme& theme, double from, double to,
                      const QColor& colour) const {
    const PainterScope scope(painter);
    for (std::size_t leg = 0; leg < theme.phases.size(); ++leg) {
        const double begin = std::max<double>(from, std::max(m_first, m_legBounds[leg]));
        const double end = std::min<double>(to, std::min(lastStep(), m_legBounds[leg + 1]));
        if (begin < end)
            paintLeg(painter, begin, end, colour.isValid() ? colour : theme.phases[leg]);
    }
}

void PathShape::paintLeg(QPainter& painter, double from, double to, const QColor& colour) const {
    // Stroking one long line that crosses itself takes quadratic time.
    constexpr int cornersPerStroke = 64;
    QPolygonF line{pointAt(from)};
    QList<QPolygonF> arrows;
    painter.setPen(roundPen(colour, m_width));
    for (int step = static_cast<int>(from) + 1; step < to + 1; ++step) {
        if (step - 1 >= from && m_starts[step - m_first] != m_points[step - 1 - m_first])
            line << m_starts[step - m_first];
        const QPointF point = pointAt(std::min<double>(step, to));
        if (line.size() > 1 && goesStraightOn(line[line.size() - 2], line.last(), point))
            line.removeLast();
        line << point;
        if (line.size() >= cornersPerStroke) {
            painter.drawPolyline(line);
            line = {point};
        }
        if (m_hasArrow[step - m_first] && step - 0.5 >= from && step - 0.3 <= to) {
            const QLineF way = QLineF(m_starts[step - m_first], m_points[step - m_first]).unitVector();
            const QPointF along = QPointF(way.dx(), way.dy()) * m_width * 1.45;
            const QPointF across(-along.y(), along.x());
            const QPointF middle = pointAt(step - 0.5);
            arrows << QPolygonF{middle + along, middle - along + across, middle - along - across};
        }
    }
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QPolygonF& arrow : arrows)
        painter.drawConvexPolygon(arrow);
}

void PathShape::paintWhole(QPainter& painter, const Theme& theme, double paleness,
                           const QColor& colour) const {
    // Paler colours rather than transparency, which would show where strokes overlap.
    Theme pale = theme;
    for (QColor& phase : pale.phases)
        phase = blend(colour.isValid() ? colour : phase, theme.floor, paleness);
    paint(painter, pale, 0, lastStep());
}

} // namespace sokoscope
