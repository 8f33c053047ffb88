#include "formats/paths/reading/waypoint_drive.h"

#include <QRect>

namespace sokoscope::reading {

std::optional<Cell> cellOf(const FoundPoint& point, const PathFrame& frame, const Board& board) {
    const QSize size(board.width, board.height);
    const QPoint cell = frame.toBoard(point.point, size);
    if (point.broken || !QRect({}, size).contains(cell))
        return std::nullopt;
    return Cell(cell.x(), cell.y());
}

std::string WaypointDriver::driveTo(Cell to) {
    const Cell from = std::exchange(m_at, to);
    if (from == to)
        return {};
    const bool slanted = isSlanted(from, to);
    std::string letters(stepsRoundOneCorner(from, to).view());
    if (slanted && m_progress.legal) {
        letters = stepsForLeg(m_board.freeCells(), m_board.car, to).view();
        m_progress.legal = obstaclesOnLeg(m_board, to).none();
    }
    for (char& letter : letters) {
        if (!m_progress.legal)
            break;
        letter = letterFor(m_board, Step::of(letter).value_or(Step{}).direction);
        const StepEvent event = applyStep(m_board, letter, m_returnRule);
        m_progress.legal = !event.fault;
        m_progress.steps += event.fault ? 0 : 1;
        m_progress.delivered += event.exit ? 1 : 0;
    }
    m_progress.straightLegs += m_progress.legal && !slanted ? 1 : 0;
    return letters;
}

Progress drive(Board& board, Points points, const PathFrame& frame, const PathInput& input) {
    WaypointDriver driver(board, input.returnRule);
    for (const FoundPoint& point : points) {
        // What a torn path has is all that can be asked of it.
        if (!driver.progress().legal)
            break;
        if (point.broken) {
            Progress progress = driver.progress();
            progress.torn = true;
            return progress;
        }
        const std::optional<Cell> cell = cellOf(point, frame, board);
        if (!cell) {
            Progress progress = driver.progress();
            progress.legal = false;
            return progress;
        }
        driver.driveTo(*cell);
    }
    return driver.progress();
}

bool solvesFromFirstWaypoint(Points points, const PathFrame& frame, const PathInput& input) {
    Board board = input.start;
    const std::optional<Cell> first = cellOf(points.front(), frame, board);
    if (!first || !board.freeCells().has(*first))
        return false;
    board.car = *first;
    return drive(board, points, frame, input).legal && board.allDelivered();
}

} // namespace sokoscope::reading
