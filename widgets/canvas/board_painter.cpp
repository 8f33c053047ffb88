#include "canvas/board_painter.h"

#include "analysis/motion.h"
#include "canvas/marks.h"
#include "canvas/painter_scope.h"
#include "canvas/sprites.h"
#include "text/object_names.h"

#include <cmath>
#include <numbers>

namespace sokoscope {

namespace {

double headingDegrees(Heading heading) {
    return heading ? degreesOf(*heading) : restingDegrees;
}

/// The robot that turns does so first, then moves, and then something happens.
Motion turningMotion(Heading heading, const Frame& next, double fraction) {
    const double turnTime = heading != next.heading ? 0.7 : 0;
    const double effectTime = next.event.blast || next.event.exit ? 1.6 : 0;
    const double time = fraction * (turnTime + 1 + effectTime);
    const auto share = [time](double begin, double span) {
        return std::clamp((time - begin) / span, 0.0, 1.0);
    };
    const double turn = turnTime > 0 ? share(0, turnTime) : 1;
    const double from = headingDegrees(heading);
    return {share(turnTime, 1), effectTime > 0 ? share(turnTime + 1, effectTime) : 0,
            from + std::remainder(headingDegrees(next.heading) - from, 360) * turn * turn * (3 - 2 * turn)};
}

/// The board as the car knows it after that many steps.
Board knownBoard(const PlayedPath& played, int step) {
    Board board = played.frames().boardAt(step);
    for (int number = 0; number < board.boxes.size(); ++number) {
        if (!played.knowsLabel(TargetKind::Box, number, step))
            board.boxes[number].label = Label::unread();
        if (!played.knowsLabel(TargetKind::Exit, number, step))
            board.exits[number].label = Label::unread();
    }
    return board;
}

void paintAllButCar(QPainter& painter, const Theme& theme, const Board& board) {
    for (const Target& exit : board.exits)
        if (exit.present)
            paintExit(painter, theme, cellCentre(exit.cell), exit.label);
    for (const Target& box : board.boxes)
        if (box.present)
            paintCrate(painter, theme, cellCentre(box.cell), box.label, board.exitAt(box.cell) ? 0.8 : 1);
    for (const Cell cell : board.bombCells())
        paintBomb(painter, theme, cellCentre(cell));
}

/// `realCar` is where the car is, if not on the line between the two cells.
void paintStep(QPainter& painter, const Theme& theme, Board board, const Frame& next, const Motion& motion,
               const Pose* realCar = nullptr) {
    const StepEvent& event = next.event;
    const Direction direction = next.heading.value_or(Direction::Up);
    const QPointF car = cellCentre(board.car) + unitVector(direction) * cellSize * motion.move;
    const QPointF load = car + unitVector(direction) * cellSize;

    for (const Cell cell : event.wallsRemoved) {
        const PainterScope scope(painter);
        painter.setOpacity(painter.opacity() * std::max(0.0, 1 - 2 * motion.effect));
        paintWallBlock(painter, theme, cell);
    }
    if (event.box)
        board.boxes[*event.box].present = false;
    if (event.bomb)
        board.bombs[*event.bomb].present = false;
    if (event.exit)
        board.exits[*event.exit].present = false;
    paintAllButCar(painter, theme, board);
    if (event.exit) {
        const Target& exit = board.exits[*event.exit];
        const PainterScope scope(painter);
        painter.setOpacity(painter.opacity() * (1 - motion.effect));
        paintExit(painter, theme, cellCentre(exit.cell), exit.label, 1 + 0.7 * motion.effect);
    }
    if (event.box)
        paintCrate(painter, theme, load, board.boxes[*event.box].label, std::max(0.01, 1 - motion.effect));
    if (event.bomb && motion.effect == 0)
        paintBomb(painter, theme, load);

    if (realCar)
        paintCarAt(painter, theme, *realCar);
    else
        paintCar(painter, theme, car, motion.degrees);
    if (event.blast && motion.effect > 0 && motion.effect < 1)
        paintExplosion(painter, theme, cellCentre(*event.blast), motion.effect);
}

void paintSlantedLeg(QPainter& painter, const Theme& theme, const Board& board, const Leg& leg,
                     double position, std::optional<double> degrees) {
    paintAllButCar(painter, theme, board);
    const QLineF line(cellCentre(leg.from), cellCentre(leg.to));
    paintCar(painter, theme, line.pointAt(leg.shareAt(position)),
             degrees.value_or(degreesOf(Direction::Right) - line.angle()));
}

/// The car noses towards the step that it cannot take, and falls back.
void paintIllegalStep(QPainter& painter, const Theme& theme, const Board& board, char letter, double fraction,
                      std::optional<double> degrees) {
    paintAllButCar(painter, theme, board);
    const std::optional<Step> step = Step::of(letter);
    const QPointF way = step ? unitVector(step->direction) : QPointF();
    paintCar(painter, theme, cellCentre(board.car) + way * 14 * std::sin(fraction * std::numbers::pi),
             degrees.value_or(headingDegrees(step ? step->direction : board.heading)));
}

/// What the real car pushes moves as far as the car has come.
void paintRealCar(QPainter& painter, const Theme& theme, const PlayedPath& played, double position) {
    const Frames& frames = played.frames();
    const Pose pose = poseAt(played.run()->poses, played.runSecondsAt(position));
    const int done = std::min(static_cast<int>(position), frames.lastStep());
    const Board board = frames.boardAt(done);
    if (done == frames.lastStep() || position == done || !frames.at(done + 1).pushed()) {
        paintAllButCar(painter, theme, board);
        paintCarAt(painter, theme, pose);
        return;
    }
    constexpr double effectBegins = 0.65;
    constexpr double effectLasts = 0.25;
    const Frame& next = frames.at(done + 1);
    const double move = std::clamp(
        (pose.at - Point::of(board.car)).dot(Point::of(next.car) - Point::of(board.car)), 0.0, 1.0);
    const double effect =
        next.event.blast || next.event.exit ? std::clamp((move - effectBegins) / effectLasts, 0.0, 1.0) : 0;
    paintStep(painter, theme, board, next, {move, effect}, &pose);
}

} // namespace

void paintCarAt(QPainter& painter, const Theme& theme, const Pose& pose) {
    paintCar(painter, theme, boardPoint(pose.at), degreesOf(firstFacing) - pose.yaw);
}

void paintPieces(QPainter& painter, const Theme& theme, const Grid& grid) {
    for (const Cell cell : grid.area())
        paintPiece(painter, theme, cellCentre(cell), grid.tile(cell), grid.label(cell));
}

void paintPieces(QPainter& painter, const Theme& theme, const Board& board) {
    paintAllButCar(painter, theme, board);
    paintCar(painter, theme, cellCentre(board.car), headingDegrees(board.heading));
}

void paintBoard(QPainter& painter, const Theme& theme, const Grid& grid) {
    paintFloorAndWalls(painter, theme, {grid.width(), grid.height()}, grid.cellsWith(Tile::Wall));
    paintPieces(painter, theme, grid);
}

void paintBoard(QPainter& painter, const Theme& theme, const Board& board) {
    paintFloorAndWalls(painter, theme, {board.width, board.height}, board.walls);
    paintPieces(painter, theme, board);
}

void paintNames(QPainter& painter, const Theme& theme, const Board& board) {
    const auto paintEach = [&](const auto& things, QString (*nameOf)(int), QPointF corner) {
        for (int number = 0; number < things.size(); ++number)
            if (things[number].present)
                paintBadge(painter, cellCentre(things[number].cell) + corner, nameOf(number), theme.ink, 24);
    };
    paintEach(board.exits, exitName, {22, 22});
    paintEach(board.boxes, boxName, {-22, 22});
    paintEach(board.bombs, bombName, {-22, 22});
}

Bitboard wallsAt(const PlayedPath& played, double position) {
    // Walls that the step under way removes are left to paintStep, which fades them out.
    return played.frames().boardAt(static_cast<int>(std::ceil(position))).walls;
}

void paintMovingPieces(QPainter& painter, const Theme& theme, const PlayedPath& played,
                       const RobotProfile& robot, double position) {
    const Frames& frames = played.frames();
    position = std::clamp<double>(position, 0, played.length());
    if (played.run()) {
        paintRealCar(painter, theme, played, position);
        return;
    }
    const int done = std::min(static_cast<int>(position), frames.lastStep());
    const double fraction = position - done;
    const Board board = knownBoard(played, done);
    const std::optional<Leg> slant = done < frames.lastStep() ? frames.slantAt(done + 1) : std::nullopt;
    // A mecanum car's body does not follow its way.
    const std::optional<Motion> sliding =
        robot.isMecanum() ? std::optional(motionAt(frames, robot, position)) : std::nullopt;
    const std::optional<double> body = sliding ? std::optional(sliding->degrees) : std::nullopt;
    if (slant && position > slant->firstStep) {
        paintSlantedLeg(painter, theme, board, *slant, sliding ? done + sliding->move : position, body);
    } else if (fraction == 0) {
        paintAllButCar(painter, theme, board);
        paintCar(painter, theme, cellCentre(board.car), body.value_or(headingDegrees(board.heading)));
    } else if (done < frames.lastStep()) {
        const Frame& next = frames.at(done + 1);
        paintStep(painter, theme, board, next,
                  sliding.value_or(turningMotion(board.heading, next, fraction)));
    } else {
        paintIllegalStep(painter, theme, board, frames.path()[done], fraction, body);
    }
}

QImage thumbnail(const Grid& grid, const Theme& theme, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(fitTransform({grid.width(), grid.height()}, QRectF({}, size)));
    paintBoard(painter, theme, grid);
    return image;
}

} // namespace sokoscope
