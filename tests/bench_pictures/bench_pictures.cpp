// Usage: bench_pictures [PICTURES OF EACH KIND]
#include "formats/maps/map_reader.h"
#include "formats/pictures/board_finder.h"
#include "pictures/drawn_pictures.h"
#include "support/boards.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <algorithm>
#include <cstdio>
#include <functional>

using namespace sokoscope;
using namespace sokoscope::test;

namespace {

using Draw = std::function<QImage(Random&, const Grid&)>;

void printRates(const char* name, int count, const Draw& draw) {
    int exact = 0;
    int refused = 0;
    int marked = 0;
    for (int seed = 0; seed < count; ++seed) {
        Random random(1000 + seed);
        const Grid grid = randomMap(random);
        const Expected<pictures::FoundBoard> board =
            pictures::findBoard(pictures::Picture(draw(random, grid)));
        if (!board) {
            ++refused;
            continue;
        }
        Bitboard wrong;
        for (const Cell cell : grid.area())
            if (board->reading.grid.tile(cell) != grid.tile(cell))
                wrong.set(cell);
        const bool warned =
            (wrong - board->reading.doubtful).none() || !board->surelyPlaced || !board->surelyUpright;
        exact += wrong.none();
        marked += wrong.any() && warned;
    }
    std::printf("%-30s %6d %8d %16d %18d\n", name, exact, refused, marked, count - exact - refused - marked);
    std::fflush(stdout);
}

Draw screenshots(WallTexture walls) {
    return [walls](Random& random, const Grid& grid) {
        const WindowLook look{random.between(7, 62), randomCarShift(random, grid), walls};
        return drawScreenshot(random, drawWindow(grid, look), {1920, 1080});
    };
}

Draw photos(double harshness) {
    return [harshness](Random& random, const Grid& grid) {
        const QImage photo = simulatePhoto(random, drawWindow(grid, {45, randomCarShift(random, grid)}),
                                           {960, 1280}, harshness);
        const QImage held = photo.transformed(QTransform().rotate(90 * random.below(4)));
        return QImage::fromData(encoded(held, "JPEG", random.between(40, 90)));
    };
}

QImage cutOffBoard(Random& random, const Grid& grid) {
    const QImage window = drawWindow(grid, {30}).transformed(QTransform().rotate(90 * random.below(4)));
    return window.copy(0, 0, window.width() - random.between(60, 180), window.height());
}

double fastestMs(const std::function<void()>& work) {
    double fastest = 1e9;
    for (int run = 0; run < 5; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        fastest = std::min(fastest, double(timer.nsecsElapsed()) / 1e6);
    }
    return fastest;
}

void printTimes(const char* name, const QImage& image, const char* format) {
    const QByteArray bytes = encoded(image, format);
    bool found = false;
    const double decoding = fastestMs([&] { (void)QImage::fromData(bytes); });
    const double reading = fastestMs([&] { found = bool(readMapBytes(bytes)); });
    std::printf("%-22s %5.1f %-8s %9.0f %9.0f %6.1f\n", name, double(pictures::pixelsIn(image.size())) / 1e6,
                found ? "found" : "refused", decoding, reading, reading / decoding);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const int count = QCoreApplication::arguments().value(1, "200").toInt();

    std::printf("%d of each kind\n%-30s %6s %8s %16s %18s\n", count, "", "exact", "refused",
                "wrong, and said", "wrong, not said");
    printRates("screenshots", count, screenshots(WallTexture::Tile));
    printRates("screenshots, walls all unlike", count, screenshots(WallTexture::Rough));
    printRates("photos", count, photos(1));
    printRates("photos, twice as harsh", count, photos(2));
    printRates("cut-off boards", count, cutOffBoard);
    printRates("desktops with no board", count, [](Random& random, const Grid&) {
        return drawDesktop(random, {1920, 1080});
    });

    std::printf("\n%-22s %5s %-8s %9s %9s %6s\n", "", "MP", "", "decode ms", "read ms", "ratio");
    const Grid grid = gridOf(picturedMap);
    for (const QSize size : {QSize(1214, 683), QSize(3840, 2160)}) {
        Random random(1);
        printTimes("PNG, small board", drawScreenshot(random, drawWindow(grid, {8}), size), "PNG");
        printTimes("PNG, no board", drawDesktop(random, size), "PNG");
    }
    for (const QSize size : {QSize(949, 1265), QSize(3000, 4000)}) {
        Random random(1);
        printTimes("JPEG photo", simulatePhoto(random, drawWindow(grid, {45}), size), "JPEG");
        printTimes("JPEG photo, no board", simulatePhoto(random, drawDesktop(random, {540, 750}), size),
                   "JPEG");
    }

} catch (const std::exception& error) {

    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
