#pragma once

#include "rules/grid.h"
#include "rules/random.h"

#include <QImage>

namespace sokoscope::test {

/// As for `gridOf`. Its floor reaches every side, and it has every piece.
inline constexpr auto picturedMap = "################/"
                                    "#---#----------#/"
                                    "#-.-#---###--$-#/"
                                    "#---#-----#----#/"
                                    "#-$---*---#--.-#/"
                                    "#-----##--#----#/"
                                    "#@-----#-------#/"
                                    "#--##--#--$--###/"
                                    "#---#----------#/"
                                    "#-*-#--.---##--#/"
                                    "#----------#---#/"
                                    "################";

enum class WallTexture : std::uint8_t {
    Tile,  ///< One tile of stones, lighter on its left, as in the organisers' window.
    Rough, ///< Other stones in each cell.
};

struct WindowLook {
    int cellPixels = 20;
    QPointF carShift; ///< From the centre of its cell, in cells of the upright map.
    WallTexture walls = WallTexture::Tile;
};

/// The organisers' window: a title bar, and below it the map turned a quarter turn clockwise.
QImage drawWindow(const Grid& grid, const WindowLook& look = {});

/// Where `drawWindow` puts a cell.
QRect rectInWindow(Cell cell, const WindowLook& look = {});

/// 16 by 12, from an almost empty room to a few corridors in solid wall.
Grid randomMap(Random& random);

/// A shift of less than half a cell that keeps the car off walls, boxes and bombs.
QPointF randomCarShift(Random& random, const Grid& grid);

/// Wallpaper, windows and icons, many of them in the board's colours.
QImage drawDesktop(Random& random, QSize size);

/// The window at a random place on such a desktop.
QImage drawScreenshot(Random& random, const QImage& window, QSize size);

/// With perspective, blur, dark corners, a colour cast, glare and noise. `harshness` 1 is a careless photo.
QImage simulatePhoto(Random& random, const QImage& window, QSize size, double harshness = 1);

QByteArray encoded(const QImage& image, const char* format, int quality = -1);

double randomBetween(Random& random, double low, double high);

} // namespace sokoscope::test
