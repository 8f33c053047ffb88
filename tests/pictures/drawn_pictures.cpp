#include "pictures/drawn_pictures.h"

#include <QBuffer>
#include <QPainter>

#include <array>
#include <vector>

namespace sokoscope::test {

namespace {

constexpr QColor floorBlue(35, 35, 255);
constexpr QColor boxYellow(255, 255, 35);
constexpr QColor exitMagenta(255, 35, 255);
constexpr QColor bombRed(255, 35, 35);
constexpr QColor carGreen(35, 255, 35);
constexpr QColor carCyan(35, 255, 255);

int titleHeight(const WindowLook& look) {
    return 2 * look.cellPixels / 3;
}

QImage drawStones(Random& random, int leftLight) {
    constexpr int stones = 6;
    QImage tile(stones, stones, QImage::Format_RGB32);
    for (int y = 0; y < stones; ++y)
        for (int x = 0; x < stones; ++x) {
            const int grey = random.between(70, 180) + (x < stones / 3 ? leftLight : 0);
            tile.setPixel(x, y, qRgb(grey, grey - 3, grey + 12));
        }
    return tile;
}

/// A walk that opens corridors, and keeps away from some sides.
void digCorridors(Random& random, Grid& grid) {
    const int right = random.between(9, maxWidth - 2);
    const int top = random.between(1, 3);
    const Bitboard room = Bitboard::rectangle(1, top, right, random.between(8, maxHeight - 2));
    for (const Cell cell : grid.interior())
        grid.setTile(cell, Tile::Wall);
    const int wanted = random.between(35, 48);
    for (Cell cell(1, 6); grid.cellsWith(Tile::Floor).count() < wanted;) {
        const Direction direction = allDirections[random.below(4)];
        for (int steps = random.between(2, 5); steps > 0 && room.has(cell + direction); --steps) {
            cell = cell + direction;
            grid.setTile(cell, Tile::Floor);
        }
    }
}

void addWalls(Random& random, Grid& grid) {
    for (int walls = random.between(0, 18); walls > 0; --walls) {
        const int x = random.between(1, maxWidth - 2);
        Cell cell(x, random.between(1, maxHeight - 2));
        const Direction direction = allDirections[random.below(4)];
        for (int steps = random.between(1, 7); steps > 0 && grid.interior().has(cell); --steps) {
            grid.setTile(cell, Tile::Wall);
            cell = cell + direction;
        }
    }
}

QRect randomRect(Random& random, QSize within, int smallest, int largest) {
    const std::array numbers{random.below(within.width()), random.below(within.height()),
                             random.between(smallest, largest), random.between(smallest, largest)};
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

} // namespace

double randomBetween(Random& random, double low, double high) {
    constexpr int steps = 1 << 20;
    return low + (high - low) * random.below(steps) / steps;
}

QRect rectInWindow(Cell cell, const WindowLook& look) {
    const int side = look.cellPixels;
    return {(maxHeight - 1 - cell.y()) * side, titleHeight(look) + cell.x() * side, side, side};
}

QImage drawWindow(const Grid& grid, const WindowLook& look) {
    const int side = look.cellPixels;
    QImage window(maxHeight * side, maxWidth * side + titleHeight(look), QImage::Format_RGB32);
    window.fill(QColor(32, 32, 32));
    QPainter painter(&window);
    Random random(1);
    const QImage tile =
        drawStones(random, 60).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    for (const Cell cell : grid.area()) {
        const QRect rect = rectInWindow(cell, look);
        const Tile kind = grid.tile(cell);
        painter.fillRect(rect, kind == Tile::Box ? boxYellow : holdsExit(kind) ? exitMagenta : floorBlue);
        if (kind == Tile::Wall)
            painter.drawImage(rect, look.walls == WallTexture::Tile ? tile : drawStones(random, 0));
        if (kind == Tile::Bomb) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(bombRed);
            painter.drawEllipse(rect);
        }
    }
    for (const Cell cell : grid.carCells()) {
        const QPoint shift = (QPointF(-look.carShift.y(), look.carShift.x()) * side).toPoint();
        const QRect rect = rectInWindow(cell, look).translated(shift);
        painter.fillRect(rect, carGreen);
        painter.fillRect(rect.adjusted(side / 2, 0, 0, 0), carCyan);
    }
    return window;
}

Grid randomMap(Random& random) {
    Grid grid;
    random.below(3) == 0 ? digCorridors(random, grid) : addWalls(random, grid);
    std::vector<Cell> free;
    for (const Cell cell : grid.cellsWith(Tile::Floor) - Bitboard{Cell(1, 6)})
        free.push_back(cell);
    random.shuffle(free);
    const auto place = [&](Tile tile) {
        grid.setTile(free.back(), tile);
        free.pop_back();
    };
    for (int boxes = random.between(1, 6); boxes > 0; --boxes) {
        place(Tile::Box);
        place(Tile::Exit);
    }
    for (int bombs = random.between(0, 4); bombs > 0; --bombs)
        place(Tile::Bomb);
    switch (random.below(8)) {
    case 0: break;
    case 1: place(Tile::Car); break;
    case 2: grid.setTile(grid.exitCells().first(), Tile::CarOnExit); break;
    default: grid.setTile({1, 6}, Tile::Car);
    }
    return grid;
}

QPointF randomCarShift(Random& random, const Grid& grid) {
    const Direction direction = allDirections[random.below(4)];
    const double length = randomBetween(random, 0, 0.4);
    if (grid.carCells().none())
        return {};
    const Cell car = grid.carCells().first();
    const Cell next = car + direction;
    const bool open = grid.tile(next) == Tile::Floor || grid.tile(next) == Tile::Exit;
    return open ? QPointF(next.x() - car.x(), next.y() - car.y()) * length : QPointF();
}

QImage drawDesktop(Random& random, QSize size) {
    constexpr std::array colours{floorBlue,
                                 QColor(0, 110, 215),
                                 QColor(5, 30, 90),
                                 QColor(140, 137, 152),
                                 QColor(245, 245, 245),
                                 QColor(35, 35, 35)};
    const auto anyColour = [&] { return colours[random.below(int(colours.size()))]; };
    QImage desktop(size, QImage::Format_RGB32);
    QPainter painter(&desktop);
    QLinearGradient wallpaper(0, 0, size.width(), size.height());
    wallpaper.setColorAt(0, anyColour());
    wallpaper.setColorAt(1, anyColour());
    painter.fillRect(desktop.rect(), wallpaper);
    for (int windows = random.between(1, 6); windows > 0; --windows) {
        const QRect rect = randomRect(random, size, size.height() / 8, size.height() / 2);
        painter.fillRect(rect, anyColour());
        const QColor ink = anyColour();
        for (int y = rect.top() + 6; y + 6 < rect.bottom(); y += 12)
            painter.fillRect(rect.left() + 4, y, random.below(rect.width()), 5, ink);
    }
    for (int icons = random.between(0, 20); icons > 0; --icons) {
        const QRect rect = randomRect(random, size, 12, 40);
        painter.fillRect(rect,
                         std::array{floorBlue, boxYellow, exitMagenta, bombRed, carGreen}[random.below(5)]);
    }
    return desktop;
}

QImage drawScreenshot(Random& random, const QImage& window, QSize size) {
    QImage desktop = drawDesktop(random, size);
    const int left = random.between(0, size.width() - window.width());
    QPainter(&desktop).drawImage(left, random.between(0, size.height() - window.height()), window);
    return desktop;
}

QByteArray encoded(const QImage& image, const char* format, int quality) {
    QBuffer file;
    image.save(&file, format, quality);
    return file.data();
}

} // namespace sokoscope::test
