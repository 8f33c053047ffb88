#include "features/comparison/compared_board.h"

#include "analysis/motion.h"
#include "canvas/board_painter.h"
#include "canvas/marks.h"
#include "canvas/overlay_drawing.h"
#include "canvas/painter_scope.h"
#include "canvas/sprites.h"
#include "text/diagnosis/step_text.h"

#include <QMouseEvent>
#include <QTimer>

#include <cmath>

namespace sokoscope {

ComparedBoard::ComparedBoard(MapSession& session, const QList<int>& places, QWidget* parent)
    : QWidget(parent), m_session(session), m_comparison(session.part<Comparison>()) {
    setMouseTracking(true);
    for (const int place : places) {
        const PlayedPath& played = m_comparison.playedPaths()[place];
        const double shift =
            7 * (static_cast<double>(m_lanes.size()) - static_cast<double>(places.size() - 1) / 2);
        m_lanes.push_back({place, played, {shift, shift}});
    }
}

QSize ComparedBoard::cells() const {
    const Board& start = m_lanes.front().played.frames().start();
    return {start.width, start.height};
}

std::optional<Cell> ComparedBoard::cellUnder(QPointF point) const {
    return cellAt(fitTransform(cells(), rect()).inverted().map(point), cells());
}

Board ComparedBoard::boardOf(const Lane& lane) const {
    return lane.played.frames().boardAt(static_cast<int>(m_comparison.positionOf(lane.place)));
}

void ComparedBoard::mouseMoveEvent(QMouseEvent* event) {
    m_session.view().setHoveredCell(cellUnder(event->position()));
}

void ComparedBoard::mousePressEvent(QMouseEvent* event) {
    const std::optional<Cell> cell = cellUnder(event->position());
    m_session.view().select(cell ? Selection::at(boardOf(m_lanes.front()), *cell) : Selection{});
    // Later, since the boards are made anew.
    if (m_lanes.size() == 1)
        QTimer::singleShot(0, &m_comparison, [&comparison = m_comparison, place = m_lanes.front().place] {
            comparison.select(place);
        });
}

void ComparedBoard::leaveEvent(QEvent* /*event*/) {
    m_session.view().setHoveredCell(std::nullopt);
}

void ComparedBoard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitTransform(cells(), rect()), true);
    if (m_lanes.size() > 1) {
        paintOverlaid(painter, theme);
    } else {
        const Lane& lane = m_lanes.front();
        const double position = m_comparison.positionOf(lane.place);
        paintFloorAndWalls(painter, theme, cells(), wallsAt(lane.played, position));
        paintChapter(painter, theme, lane);
        paintMovingPieces(painter, theme, lane.played, m_session.view().robot(), position);
        paintNames(painter, theme, boardOf(lane));
    }
    paintLinkedMarks(painter, theme);
}

void ComparedBoard::paintChapter(QPainter& painter, const Theme& theme, const Lane& lane) const {
    const std::vector<Chapter>& chapters = lane.played.chapters();
    if (chapters.empty())
        return;
    const double position = m_comparison.positionOf(lane.place);
    const ChapterShape shape(lane.played.frames(), chapters[chapterAt(chapters, position)]);
    shape.paintGround(painter, theme, theme.seriesColour(lane.place));
    shape.paintAhead(painter, theme, stepsDrivenAt(lane.played.frames(), m_session.view().robot(), position),
                     theme.seriesColour(lane.place));
}

/// The start map, and on it each plan's chapter, its car, and a frame round whatever it has moved or blasted.
void ComparedBoard::paintOverlaid(QPainter& painter, const Theme& theme) const {
    const Board& start = m_lanes.front().played.frames().start();
    paintFloorAndWalls(painter, theme, cells(), start.walls);
    Bitboard untouched;
    for (const Lane& lane : m_lanes) {
        const PainterScope scope(painter);
        const QColor colour = theme.seriesColour(lane.place);
        const Board board = boardOf(lane);
        untouched |= (board.boxCells() & start.boxCells()) | (board.bombCells() & start.bombCells()) |
                     board.exitCells();
        paintHatching(painter, start.walls - board.walls, colour.lighter(140));
        painter.translate(lane.shift);
        paintChapter(painter, theme, lane);
        painter.setPen(roundPen(colour, 3.5));
        painter.setBrush(withAlpha(colour, 0.2));
        for (const Cell cell : board.boxCells() - start.boxCells())
            painter.drawRoundedRect(cellRect(cell).adjusted(13, 13, -13, -13), 5, 5);
        for (const Cell cell : board.bombCells() - start.bombCells())
            painter.drawEllipse(cellCentre(cell), 18, 18);
    }
    const auto isRead = [this](const Selection& thing) {
        const std::optional<TargetId> target = targetOf(thing);
        return !target || std::ranges::any_of(m_lanes, [&](const Lane& lane) {
            return lane.played.knowsLabel(target->kind, target->number,
                                          static_cast<int>(m_comparison.positionOf(lane.place)));
        });
    };
    const Grid grid = toGrid(start);
    for (const Cell cell : start.boxCells() | start.exitCells() | start.bombCells()) {
        // What no plan has there any more stays as a ghost.
        const PainterScope scope(painter);
        painter.setOpacity(untouched.has(cell) ? 1 : 0.25);
        paintPiece(painter, theme, cellCentre(cell), cell == start.car ? Tile::Exit : grid.tile(cell),
                   isRead(Selection::at(start, cell)) ? grid.label(cell) : Label::unread());
    }
    for (const Lane& lane : m_lanes) {
        const Frames& frames = lane.played.frames();
        const RobotProfile& robot = m_session.view().robot();
        const double body = motionAt(frames, robot, m_comparison.positionOf(lane.place)).degrees;
        const double position = stepsDrivenAt(frames, robot, m_comparison.positionOf(lane.place));
        const int step = std::min(static_cast<int>(std::ceil(position)), frames.lastStep());
        const Heading heading = frames.at(step).heading;
        Theme tinted = theme;
        tinted.car = theme.seriesColour(lane.place);
        paintCar(painter, tinted,
                 PathShape(frames, std::min(static_cast<int>(position), step), step).pointAt(position) +
                     lane.shift,
                 robot.isMecanum() ? body
                 : heading         ? degreesOf(*heading)
                                   : restingDegrees);
    }
}

void ComparedBoard::paintLinkedMarks(QPainter& painter, const Theme& theme) const {
    const Frames& first = m_lanes.front().played.frames();
    if (const std::optional<int> step = m_comparison.divergence();
        step && *step - 1 <= first.lastStep() &&
        std::abs(m_comparison.positionOf(m_lanes.front().place) - *step) <= 1) {
        const Cell fork = first.at(*step - 1).car;
        const QString text = tr("diverge at step %1").arg(*step);
        paintRegion(painter, {fork}, theme.warning);
        paintBadge(painter, clearOfCar(aboveCell(fork), text, fork), text, theme.warning, 30);
    }
    const Selection& selection = m_session.view().selection();
    for (const Lane& lane : m_lanes) {
        const Frames& frames = lane.played.frames();
        if (frames.illegalEvent()) {
            paintRegion(painter, verdictCells(frames), theme.danger);
            paintBadge(painter, clearOfCar(belowCell(frames.end().car), {}, frames.end().car),
                       tr("✕ step %1").arg(frames.lastStep() + 1), theme.danger, 30);
        }
        const Board board = boardOf(lane);
        for (const Cell cell : board.boxCells() | board.exitCells() | board.bombCells())
            if (const Selection there = Selection::at(board, cell);
                there.kind == selection.kind && there.number == selection.number)
                paintRegion(painter, {cell}, theme.accent);
    }
    if (const std::optional<Cell> hovered = m_session.view().hoveredCell())
        paintRegion(painter, {*hovered}, theme.accent, Qt::DotLine);
}

} // namespace sokoscope
