#include "formats/pictures/cell_reader.h"

#include "formats/pictures/wall_look.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace sokoscope::pictures {

namespace {

/// A cell is sure if this share of its vote is clearly for one paint.
constexpr float sureShare = 0.7F;

/// A grey cell that looks less like a wall than this may be glare, or something in front of the board.
constexpr float sureWallLikeness = 0.4F;
constexpr float darkestSureCell = 12;

/// Samples this near to the car's centre, in cells each way, have no vote. It allows for blur.
constexpr double carReach = 0.62;

/// With less of its vote than this left beside the car, a cell is hidden.
constexpr float hiddenShare = 0.03F;

/// A car further than this from the centre of its cell may as well belong to the next.
constexpr double sureCarOffset = 0.42;

struct Vote {
    Paint paint = Paint::Blue;
    float clearShare = 0; ///< Of the votes that were cast.
    float castShare = 0;  ///< Of the votes of a whole cell.
};

double stepsApart(QPointF a, QPointF b) {
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y()));
}

QPointF middleOf(Cell cell) {
    return {cell.x() + 0.5, cell.y() + 0.5};
}

/// Samples count for less towards the rim, and for nothing outside the circle that a bomb fills.
Vote voteOn(const PaintedBoard& board, Cell cell, const std::optional<CarSpot>& car) {
    std::array<float, paintCount> all{};
    std::array<float, paintCount> clear{};
    float whole = 0;
    float cast = 0;
    for (int y = cell.y() * Patch::side; y < (cell.y() + 1) * Patch::side; ++y)
        for (int x = cell.x() * Patch::side; x < (cell.x() + 1) * Patch::side; ++x) {
            const QPointF point = QPointF(x + 0.5, y + 0.5) / Patch::side;
            const QPointF offset = 2 * (point - middleOf(cell));
            const auto closeness = float(std::max(1 - QPointF::dotProduct(offset, offset), 0.0));
            const float weight = closeness * closeness;
            whole += weight;
            if (car && stepsApart(point, car->centre) < carReach)
                continue;
            const PaintMatch match = board.at(x, y);
            cast += weight;
            all[std::size_t(match.paint)] += weight;
            clear[std::size_t(match.paint)] += match.clear ? weight : 0;
        }
    if (cast < hiddenShare * whole)
        return {};
    // The car's paints cannot win, since there is one car and it has been found.
    const auto winner = std::max_element(all.begin(), all.begin() + int(Paint::Green)) - all.begin();
    return {Paint(winner), clear[winner] / cast, cast / whole};
}

Tile tileFor(Paint paint) {
    switch (paint) {
    case Paint::Grey: return Tile::Wall;
    case Paint::Magenta: return Tile::Exit;
    case Paint::Red: return Tile::Bomb;
    case Paint::Yellow: return Tile::Box;
    case Paint::Blue:
    case Paint::Green:
    case Paint::Cyan: break;
    }
    return Tile::Floor;
}

PaintedBoard paintsOf(const std::vector<Patch>& patches, const Palette& palette) {
    PaintedBoard board;
    for (int y = 0; y < PaintedBoard::height; ++y)
        for (int x = 0; x < PaintedBoard::width; ++x) {
            const Patch& patch = patches[Cell(x / Patch::side, y / Patch::side).index()];
            board.at(x, y) = palette.match(patch.samples[y % Patch::side * Patch::side + x % Patch::side]);
        }
    return board;
}

/// Puts the car in its nearest cell, and works out what it stands on.
void putCar(CellReading& reading, const PaintedBoard& board) {
    Grid& grid = reading.grid;
    const QPointF centre = reading.car->centre;
    const Cell cell(std::clamp(int(centre.x()), 1, maxWidth - 2),
                    std::clamp(int(centre.y()), 1, maxHeight - 2));

    // Little of the cell shows, and that little is at its rim. So it is believed only if it is clear.
    constexpr float believedShare = 0.08F;
    const Vote rest = voteOn(board, cell, reading.car);
    const bool shows = rest.castShare > believedShare && rest.clearShare > sureShare;
    grid.setTile(cell, Tile::Floor);
    const bool exitMissing = grid.cellsWith(Tile::Box).count() == grid.exitCells().count() + 1;
    const bool onExit = shows ? rest.paint == Paint::Magenta : exitMissing;
    grid.setTile(cell, onExit ? Tile::CarOnExit : Tile::Car);

    reading.exitGuessed = onExit && !shows;
    reading.doubtful.reset(cell);
    const bool onSomethingElse = shows && !onExit && rest.paint != Paint::Blue;
    if (reading.exitGuessed || onSomethingElse || stepsApart(centre, middleOf(cell)) > sureCarOffset)
        reading.doubtful.set(cell);
}

} // namespace

CellReading readCells(const Picture& picture, const Corners& corners) {
    CellReading reading;
    const Bitboard interior = reading.grid.interior();
    const std::optional<QTransform> cellsToPixels = corners.cellsToPixels();
    if (!cellsToPixels) {
        reading.doubtful = interior;
        return reading;
    }

    // 1. Cut out the cells. The border is known to be wall, so it gives the colour cast and the walls' look.
    std::vector<Patch> patches;
    patches.reserve(cellCount);
    std::vector<const Patch*> border;
    std::vector<Colour> borderColours;
    std::vector<Colour> innerColours;
    for (const Cell cell : reading.grid.area()) {
        const Patch& patch = patches.emplace_back(picture.patch(*cellsToPixels, {cell.x(), cell.y()}));
        if (patch.visible)
            (interior.has(cell) ? innerColours : borderColours).push_back(patch.middle);
        if (patch.visible && !interior.has(cell))
            border.push_back(&patch);
    }
    const WallLook wallLook(border);
    reading.wallLightSide = wallLook.lightSide();

    // 2. Name the paint of every sample, and find the car among them.
    const PaintedBoard board = paintsOf(patches, Palette(borderColours, innerColours));
    reading.car = findCar(board);

    // 3. The samples that the car leaves free vote on each cell.
    for (const Cell cell : interior) {
        const Patch& patch = patches[cell.index()];
        const Vote vote = voteOn(board, cell, reading.car);
        reading.grid.setTile(cell, tileFor(vote.paint));
        const bool besideCar = reading.car && stepsApart(reading.car->centre, middleOf(cell)) < 1;
        const bool oddWall =
            vote.paint == Paint::Grey && !besideCar && wallLook.likeness(patch) < sureWallLikeness;
        if (vote.clearShare < sureShare || oddWall || patch.middle.strongest() < darkestSureCell)
            reading.doubtful.set(cell);
    }
    if (reading.car)
        putCar(reading, board);
    return reading;
}

} // namespace sokoscope::pictures
