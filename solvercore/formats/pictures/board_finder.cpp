#include "formats/pictures/board_finder.h"

#include "formats/pictures/board_place.h"
#include "formats/pictures/floor_regions.h"
#include "formats/pictures/lattice.h"
#include "formats/pictures/upright.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace sokoscope::pictures {

namespace {

/// The search starts on the first level that is no larger than this.
constexpr qint64 firstLevelPixels = 400'000;

/// How blue floor must be. In turn they suit most pictures, pale ones, a blue cast and a yellow cast.
constexpr std::array blueLimits{0.45F, 0.28F, 0.62F, 0.15F};

/// A larger level gets only the first limit. Only a screenshot can hold a board so small that it needs one.
constexpr qint64 thoroughLevelPixels = 1'400'000;

/// The smallest cell that is looked for, in a level's pixels.
constexpr double smallestCellOnLevel = 3.5;

// These bound the work on one level with one limit, whatever the picture shows.
constexpr std::size_t mostRegionsTried = 16;
constexpr int mostPlacesTried = 8;

// What it takes to be a board.
constexpr double smallestShareOnLattice = 0.72;
constexpr int fewestFloorCells = 6;
constexpr double shortestRoomEdges = 36;
constexpr int fewDoubtfulCells = 10;
constexpr int mostDoubtfulCells = 35;

// A board's rating is that of its place, changed by these.
constexpr double usualShareOnLattice = 0.9;
constexpr float latticeWeight = 4;
constexpr float piecesBonus = 0.4F;
constexpr float doubtfulCellCost = 0.02F;

/// A place that leads the next best by less than this many walls is not sure.
constexpr float sureLead = 3;

/// A board that is rated this high ends the search.
constexpr float convincingRating = 1.4F;

Corners cornersOf(const QRectF& cells, const QTransform& pixelsToCells) {
    Corners corners = Corners::ofWindow(cells).turned(cells.width() > cells.height() ? -1 : 0);
    const QTransform cellsToPixels = pixelsToCells.inverted();
    for (QPointF& point : corners.points)
        point = cellsToPixels.map(point);
    return corners;
}

int countSure(const CellReading& reading, Tile tile) {
    return (reading.grid.cellsWith(tile) - reading.doubtful).count();
}

bool showsPieces(const CellReading& reading) {
    const int boxes = countSure(reading, Tile::Box);
    return boxes > 0 && boxes <= maxBoxes && (countSure(reading, Tile::Exit) > 0 || reading.car);
}

class BoardFinder {
    Q_DECLARE_TR_FUNCTIONS(BoardFinder)

public:
    explicit BoardFinder(const Picture& picture) : m_picture(picture) {}

    Expected<FoundBoard> find() {
        // 1. Search from a small level to the full size. A large board is found at once, with its noise
        //    averaged out, and all levels together have a third more pixels than the last.
        int level = 0;
        while (level + 1 < m_picture.levelCount() &&
               pixelsIn(m_picture.level(level).size()) > firstLevelPixels)
            ++level;
        for (; level >= 0 && !isConvinced(); --level)
            searchLevel(level);
        if (!m_best || m_bestRating < m_refusalRating)
            return Failure{m_refusal};

        // 2. Turn the board the right way up.
        const int evidence = uprightEvidence(m_best->corners, m_best->reading);
        if (evidence < 0) {
            m_best->corners = m_best->corners.turned(2);
            m_best->reading = readCells(m_picture, m_best->corners);
        }
        m_best->surelyUpright = std::abs(evidence) > 1;
        return *m_best;
    }

private:
    bool isConvinced() const { return m_best && m_bestRating >= convincingRating; }

    void searchLevel(int level) {
        const BlueMap blueMap(m_picture.level(level), 1 << level);
        for (const float limit : blueLimits) {
            searchRegions(blueMap.regions(limit), limit, smallestCellOnLevel * (1 << level));
            if (isConvinced() || pixelsIn(m_picture.level(level).size()) > thoroughLevelPixels)
                return;
        }
    }

    /// Any region may be a part of the floor, and so give the lattice of the whole board.
    void searchRegions(const std::vector<FloorRegion>& regions, float limit, double smallestCell) {
        int places = 0;
        const std::size_t count = std::min(regions.size(), mostRegionsTried);
        for (std::size_t i = 0; i < count && places < mostPlacesTried && !isConvinced(); ++i)
            for (const QTransform& guess : guessLattices(regions[i], smallestCell))
                if (const std::optional<FittedLattice> lattice = fitLattice(guess, regions[i], regions)) {
                    tryLattice(*lattice, regions, limit);
                    ++places;
                }
    }

    void tryLattice(const FittedLattice& lattice, const std::vector<FloorRegion>& regions, float limit) {
        const std::optional<BoardPlace> place = placeBoard(m_picture, lattice, limit);
        if (!place)
            return;
        const QTransform pixelsToCells =
            refitLattice(lattice.pixelsToCells, place->cells.adjusted(1, 1, -1, -1), regions);
        const EdgeLengths edges =
            edgesWithin(pixelsToCells, QRectF(place->cells).adjusted(0.5, 0.5, -0.5, -0.5), regions);
        if (edges.share() < smallestShareOnLattice)
            return;
        const Corners corners = cornersOf(place->cells, pixelsToCells);
        const CellReading reading = readCells(m_picture, corners);
        // A blue shape on grey can come this far, so it takes two more signs out of three.
        const int signs =
            place->wallsRepeat + showsPieces(reading) +
            (edges.onLattice > shortestRoomEdges && reading.doubtful.count() <= fewDoubtfulCells);
        if (signs < 2 || countSure(reading, Tile::Floor) < fewestFloorCells)
            return;

        const float rating = place->rating + latticeWeight * float(edges.share() - usualShareOnLattice) +
                             (showsPieces(reading) ? piecesBonus : 0) -
                             (place->cutOff ? 0 : doubtfulCellCost * float(reading.doubtful.count()));
        if (place->cutOff) {
            refuse(rating, tr("The board is cut off by the edge of the picture. Take one that shows all "
                              "of it, with its border."));
        } else if (reading.doubtful.count() > mostDoubtfulCells) {
            refuse(rating, tr("Too much of the board in the picture is covered or unclear."));
        } else if (!m_best || rating > m_bestRating) {
            m_best = FoundBoard{corners, reading, place->lead >= sureLead};
            m_bestRating = rating;
        }
    }

    void refuse(float rating, const QString& reason) {
        if (rating > m_refusalRating) {
            m_refusalRating = rating;
            m_refusal = reason;
        }
    }

    const Picture& m_picture;
    std::optional<FoundBoard> m_best;
    float m_bestRating = 0;
    QString m_refusal =
        tr("No board was found in the picture. It must show all of the organisers' board: a blue "
           "floor with grey walls all round it, 12 cells by 16.");
    float m_refusalRating = 0;
};

} // namespace

Expected<FoundBoard> findBoard(const Picture& picture) {
    return BoardFinder(picture).find();
}

} // namespace sokoscope::pictures
