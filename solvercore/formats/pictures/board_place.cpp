#include "formats/pictures/board_place.h"

#include "formats/pictures/wall_look.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

namespace sokoscope::pictures {

namespace {

constexpr std::size_t fewestKnownWalls = 6;

/// What a cell outside the picture counts for: less than a wall, but more than the desktop. So a board that
/// is cut off is placed where it really is, and is not moved into the picture.
constexpr float unseenLikeness = 0.3F;

/// Each side of the border must look this much like wall, on average.
constexpr float faintestSide = 0.3F;

/// The car may have been driven into the border.
constexpr int mostPaintedOnSide = 2;

std::vector<QPoint> pointsOf(const QRect& rect) {
    std::vector<QPoint> points;
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            points.emplace_back(x, y);
    return points;
}

QRect grown(const QRect& rect, int cells) {
    return rect.adjusted(-cells, -cells, cells, cells);
}

std::array<QRect, 4> sidesOf(const QRect& rect) {
    return {QRect(rect.topLeft(), rect.topRight()), QRect(rect.topRight(), rect.bottomRight()),
            QRect(rect.bottomLeft(), rect.bottomRight()), QRect(rect.topLeft(), rect.bottomLeft())};
}

/// Works out a value for a cell when it is first asked for.
template <class Value>
class CellCache {
public:
    explicit CellCache(std::function<Value(QPoint)> make) : m_make(std::move(make)) {}

    const Value& operator[](QPoint cell) {
        const std::pair key(cell.x(), cell.y());
        const auto known = m_values.find(key);
        return (known != m_values.end() ? known : m_values.emplace(key, m_make(cell)).first)->second;
    }

private:
    std::function<Value(QPoint)> m_make;
    std::map<std::pair<int, int>, Value> m_values;
};

struct CellLook {
    bool visible = false;
    bool painted = false; ///< It has a colour of the floor or of a piece.
    float wall = unseenLikeness;
};

/// How well a board at `cells` explains them: walls all round, and walls or paint inside.
float agreement(CellCache<CellLook>& looks, const QRect& cells) {
    const QRect inside = grown(cells, -1);
    float sum = 0;
    for (const QPoint cell : pointsOf(cells)) {
        const CellLook& look = looks[cell];
        if (look.painted)
            sum += inside.contains(cell) ? 1 : -1;
        else
            sum += look.wall;
    }
    return sum;
}

BoardPlace bestPlace(CellCache<CellLook>& looks, const QRect& floor) {
    BoardPlace place;
    float best = -cellCount;
    const QRect needed = grown(floor, 1);
    for (const QSize size : {QSize(maxHeight, maxWidth), QSize(maxWidth, maxHeight)})
        for (int top = needed.bottom() + 1 - size.height(); top <= needed.top(); ++top)
            for (int left = needed.right() + 1 - size.width(); left <= needed.left(); ++left) {
                const QRect cells({left, top}, size);
                const float value = agreement(looks, cells);
                if (value > best)
                    place = {cells, value - best};
                else
                    place.lead = std::min(place.lead, best - value);
                best = std::max(best, value);
            }
    return place;
}

struct SideLook {
    int seen = 0;
    int painted = 0;
    float wall = 0; ///< The mean of the cells that are seen.
};

SideLook lookAlong(CellCache<CellLook>& looks, const QRect& side) {
    SideLook along;
    for (const QPoint cell : pointsOf(side))
        if (looks[cell].visible) {
            ++along.seen;
            along.painted += looks[cell].painted;
            along.wall += looks[cell].wall;
        }
    along.wall /= float(std::max(along.seen, 1));
    return along;
}

} // namespace

std::optional<BoardPlace> placeBoard(const Picture& picture, const FittedLattice& lattice, float blueLimit) {
    const QTransform cellsToPixels = lattice.pixelsToCells.inverted();
    CellCache<Patch> patches([&](QPoint cell) { return picture.patch(cellsToPixels, cell); });

    // 1. What touches the floor and is not floor is mostly wall. Learn its colour, and then its look.
    const auto isFloor = [&](QPoint cell) {
        return lattice.floor.contains(cell) && bluenessOf(patches[cell].middle) > blueLimit;
    };
    std::vector<const Patch*> walls;
    std::vector<Colour> wallColours;
    std::vector<Colour> floorColours;
    for (const QPoint cell : pointsOf(grown(lattice.floor, 1))) {
        if (isFloor(cell)) {
            floorColours.push_back(patches[cell].middle);
        } else if (patches[cell].visible && std::ranges::any_of(pointsOf(grown({cell, cell}, 1)), isFloor)) {
            walls.push_back(&patches[cell]);
            wallColours.push_back(patches[cell].middle);
        }
    }
    const Palette palette(wallColours, floorColours);
    std::erase_if(walls, [&](const Patch* wall) { return palette.match(wall->middle).paint != Paint::Grey; });
    if (walls.size() < fewestKnownWalls)
        return std::nullopt;
    const WallLook wallLook(walls);

    // 2. Try every place of the board that holds this floor, either way round.
    CellCache<CellLook> looks([&](QPoint cell) {
        const Patch& patch = patches[cell];
        if (!patch.visible)
            return CellLook{};
        return CellLook{true, palette.match(patch.middle).paint != Paint::Grey,
                        palette.greyness(patch.middle) * wallLook.likeness(patch)};
    });
    BoardPlace place = bestPlace(looks, lattice.floor);
    place.wallsRepeat = wallLook.repeats();
    place.rating = wallLook.sameness();

    // 3. Each side must be wall, and the best boards have no wall beyond it.
    constexpr int fewestSeenOnSide = 4;
    for (const QRect& side : sidesOf(place.cells)) {
        const SideLook along = lookAlong(looks, side);
        if (along.seen < fewestSeenOnSide)
            place.cutOff = true;
        else if (along.wall < faintestSide || along.painted > mostPaintedOnSide)
            return std::nullopt;
        place.rating += along.wall / 4;
    }
    for (const QRect& side : sidesOf(grown(place.cells, 1)))
        place.rating -= lookAlong(looks, side).wall / 4;
    place.cutOff |= !std::ranges::all_of(pointsOf(grown(place.cells, -1)),
                                         [&](QPoint cell) { return looks[cell].visible; });
    return place;
}

} // namespace sokoscope::pictures
