#include "analysis/generator/layout.h"

#include "analysis/design/regions.h"
#include "analysis/generator/rooms.h"
#include "analysis/generator/shapes.h"

#include <algorithm>

namespace sokoscope {

namespace {

constexpr int triesPerShape = 40;

/// Adds shapes until walls cover that share of the board, or no more fit.
void fillTo(int percent, const Site& site, const auto& addShape) {
    const int wanted = site.interior().count() * percent / 100;
    for (int tries = 8 * triesPerShape; tries > 0 && site.walls.count() < wanted; --tries)
        addShape();
}

void addSome(int count, bool (*addShape)(Site&, Random&), Site& site, Random& random) {
    for (int tries = count * triesPerShape; tries > 0 && count > 0; --tries)
        count -= addShape(site, random);
}

LayoutStyle chooseStyle(LayoutStyle asked, Random& random) {
    constexpr std::array mixture{LayoutStyle::Rooms,     LayoutStyle::Rooms,     LayoutStyle::Corridors,
                                 LayoutStyle::Corridors, LayoutStyle::Corridors, LayoutStyle::Islands};
    return asked == LayoutStyle::Mixed ? mixture[random.below(mixture.size())] : asked;
}

int chambersToSeal(const Site& site, const GeneratorOptions& options, Random& random) {
    const int most = std::min({options.bombs, options.boxes, 3});
    const int wanted = random.between(options.needBombs ? 1 : 0, most);
    return std::max(0, wanted - static_cast<int>(regionsOf(site.sealedFloor()).size()));
}

} // namespace

void layOutWalls(Site& site, const GeneratorOptions& options, Random& random) {
    constexpr int smallestSide = 6;
    if (std::min(site.width, site.height) < smallestSide)
        return;
    const int chambers = chambersToSeal(site, options, random);
    // Many boxes need more floor to pass each other on.
    const int crowding = std::max(0, options.boxes - 4);
    switch (chooseStyle(options.style, random)) {
    case LayoutStyle::Rooms:
        divideIntoRooms(site, chambers, random);
        fillTo(26 - crowding, site, [&] { addIsland(site, false, random); });
        break;
    case LayoutStyle::Mixed:
    case LayoutStyle::Corridors:
        addSome(chambers, addVault, site, random);
        addSome(chambers < 2 ? random.below(2) : 0, addBay, site, random);
        addSome(random.below(3) / 2, addBlock, site, random);
        fillTo(random.between(26, 34) - 2 * crowding, site, [&] { addLongWall(site, random); });
        break;
    case LayoutStyle::Islands:
        addSome(chambers, addVault, site, random);
        fillTo(random.between(16, 22) + 4 * chambers - crowding, site,
               [&] { addIsland(site, chambers == 0, random); });
        break;
    }
}

} // namespace sokoscope
