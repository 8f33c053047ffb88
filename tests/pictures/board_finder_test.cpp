#include "formats/pictures/board_finder.h"
#include "pictures/drawn_pictures.h"
#include "support/boards.h"
#include "support/test_registry.h"

#include <QPainter>
#include <QTest>

using namespace sokoscope;
using namespace sokoscope::pictures;
using namespace sokoscope::test;

namespace {

Expected<FoundBoard> boardIn(const QImage& image) {
    return findBoard(Picture(image));
}

/// The map, or why there is none.
QString mapIn(const QImage& image) {
    const Expected<FoundBoard> board = boardIn(image);
    return board ? QString::fromStdString(rowsOf(board->reading.grid)) : board.error();
}

QString textOfMap(const Grid& grid) {
    return QString::fromStdString(rowsOf(grid));
}

Grid picturedMapWith(std::initializer_list<std::pair<Cell, Tile>> changes) {
    Grid grid = gridOf(picturedMap);
    for (const auto& [cell, tile] : changes)
        grid.setTile(cell, tile);
    return grid;
}

QImage onBackground(const QImage& window, const QColor& colour) {
    QImage image(window.size() * 2, QImage::Format_RGB32);
    image.fill(colour);
    QPainter(&image).drawImage(window.width() / 3, window.height() / 2, window);
    return image;
}

} // namespace

class BoardFinderTest : public QObject {
    Q_OBJECT

private slots:

    void readsTheWindowAtAnyScale() {
        for (const int cellPixels : {6, 11, 45, 90}) {
            const Expected<FoundBoard> board = boardIn(drawWindow(gridOf(picturedMap), {cellPixels}));
            QVERIFY2(board, qPrintable(board.error()));
            QCOMPARE(textOfMap(board->reading.grid), picturedMap);
            QCOMPARE(board->reading.doubtful.count(), 0);
            QVERIFY(board->surelyPlaced && board->surelyUpright);
        }
    }

    void findsTheCornersToAPixel() {
        const Expected<FoundBoard> board = boardIn(onBackground(drawWindow(gridOf(picturedMap)), Qt::gray));
        const Corners expected = Corners::ofWindow({80, 166 + 13, 240, 320});
        for (int corner = 0; corner < 4; ++corner)
            QVERIFY(QLineF(board->corners.points[corner], expected.points[corner]).length() < 1);
    }

    void readsMapsWhoseFloorDoesNotShowTheBorder_data() {
        QTest::addColumn<QString>("rows");
        const QString wall = "################/";
        QTest::newRow("small room") << wall.repeated(5) +
                                           "###------#######/###-@$-.-#######/###------#######/" +
                                           wall.repeated(4).chopped(1);
        QTest::newRow("separate regions")
            << wall.repeated(2) + "#---#---#---####/#-$-#-.-#-*-####/#---#---#---####/" + wall +
                   "#@--#---#---####/#---#-$-#-.-####/#---#---#---####/" + wall.repeated(3).chopped(1);
        QTest::newRow("empty room") << wall + QString("#--------------#/").repeated(10) + wall.chopped(1);
        QTest::newRow("bent corridor") << wall.repeated(3) + QString("######-#########/").repeated(3) +
                                              "#@---$-----.---#/" + wall.repeated(5).chopped(1);
    }

    void readsMapsWhoseFloorDoesNotShowTheBorder() {
        QFETCH(const QString, rows);
        const QImage window = drawWindow(gridOf(rows.toStdString()));
        for (const QColor& background : {QColor(140, 137, 152), QColor(35, 35, 255)})
            QCOMPARE(mapIn(onBackground(window, background)), rows);
    }

    void screenshotsAreExact() {
        for (int seed = 0; seed < 12; ++seed) {
            Random random(seed);
            const Grid grid = randomMap(random);
            const WindowLook look{random.between(8, 28), randomCarShift(random, grid),
                                  seed % 4 == 0 ? WallTexture::Rough : WallTexture::Tile};
            QCOMPARE(mapIn(drawScreenshot(random, drawWindow(grid, look), {854, 480})), textOfMap(grid));
        }
    }

    void photosAreExact() {
        for (int seed = 100; seed < 112; ++seed) {
            Random random(seed);
            const Grid grid = randomMap(random);
            const QImage photo =
                simulatePhoto(random, drawWindow(grid, {30, randomCarShift(random, grid)}), {480, 640});
            QCOMPARE(mapIn(QImage::fromData(encoded(photo, "JPEG", 60))), textOfMap(grid));
        }
    }

    void turnsThePictureUpright_data() {
        QTest::addColumn<bool>("withCar");
        QTest::addColumn<WallTexture>("walls");
        QTest::newRow("by the car") << true << WallTexture::Rough;
        QTest::newRow("by the walls") << false << WallTexture::Tile;
    }

    void turnsThePictureUpright() {
        QFETCH(const bool, withCar);
        QFETCH(const WallTexture, walls);
        const Grid grid = picturedMapWith({{{1, 6}, withCar ? Tile::Car : Tile::Floor}});
        for (int quarters = 0; quarters < 4; ++quarters) {
            const Expected<FoundBoard> board =
                boardIn(drawWindow(grid, {.walls = walls}).transformed(QTransform().rotate(90 * quarters)));
            QCOMPARE(textOfMap(board->reading.grid), textOfMap(grid));
            QCOMPARE(board->corners.quarterTurns(), (quarters + 1) % 4);
        }
    }

    void aCarOppositeTheStartDoesNotTurnAnUprightPicture() {
        const Grid grid = picturedMapWith({{{1, 6}, Tile::Floor}, {{14, 5}, Tile::Car}});
        QCOMPARE(mapIn(drawWindow(grid, {.walls = WallTexture::Rough})), textOfMap(grid));
    }

    void saysWhenNothingShowsWhichWayIsUp() {
        const QImage window =
            drawWindow(picturedMapWith({{{1, 6}, Tile::Floor}}), {.walls = WallTexture::Rough});
        QVERIFY(boardIn(window)->surelyUpright);
        QVERIFY(!boardIn(window.transformed(QTransform().rotate(90)))->surelyUpright);
    }

    void saysWhenTheWallsDoNotEnd() {
        Grid grid = gridOf(picturedMap);
        for (const Cell cell : Bitboard::rectangle(1, 10, 14, 10))
            grid.setTile(cell, Tile::Wall);
        // One more column of wall to the right, so the board could be either twelve of thirteen.
        const QImage window = drawWindow(grid);
        QImage wider = window.copy(0, 0, window.width() + 20, window.height());
        QPainter(&wider).drawImage(window.width(), 0, window, 0, 0, 20, window.height());
        QVERIFY(boardIn(window)->surelyPlaced);
        QVERIFY(!boardIn(wider)->surelyPlaced);
    }

    void theCarGoesToItsNearestCell() {
        const Grid grid = picturedMapWith({{{1, 6}, Tile::Floor}, {{8, 8}, Tile::Car}});
        QCOMPARE(mapIn(drawWindow(grid, {.carShift = {0.35, -0.35}})), textOfMap(grid));
        QCOMPARE(boardIn(drawWindow(grid, {.carShift = {0.7, 0}}))->reading.grid.carCells(),
                 (Bitboard{{9, 8}}));
        const Expected<FoundBoard> between = boardIn(drawWindow(grid, {.carShift = {0.45, 0}}));
        QCOMPARE(between->reading.doubtful, (Bitboard{{8, 8}}));
    }

    void anExitShowsBesideTheCarOrIsGuessedUnderIt() {
        const Grid beside = picturedMapWith({{{1, 6}, Tile::Floor}, {{7, 8}, Tile::Car}});
        QCOMPARE(mapIn(drawWindow(beside, {.carShift = {0, 0.4}})), textOfMap(beside));

        const Grid on = picturedMapWith({{{1, 6}, Tile::Floor}, {{7, 9}, Tile::CarOnExit}});
        QCOMPARE(mapIn(drawWindow(on, {.carShift = {0.4, 0}})), textOfMap(on));
        const Expected<FoundBoard> hidden = boardIn(drawWindow(on));
        QCOMPARE(textOfMap(hidden->reading.grid), textOfMap(on));
        QVERIFY(hidden->reading.exitGuessed);
        QCOMPARE(hidden->reading.doubtful, (Bitboard{{7, 9}}));
    }

    void cellsBehindSomethingElseAreDoubtful() {
        QImage window = drawWindow(gridOf(picturedMap));
        QPainter(&window).fillRect(rectInWindow({8, 8}) | rectInWindow({9, 8}), Qt::lightGray);
        QCOMPARE(boardIn(window)->reading.doubtful, (Bitboard{{8, 8}, {9, 8}}));
    }

    void refusesABoardThatIsCutOff() {
        const QImage window = drawWindow(gridOf(picturedMap));
        for (const QMargins cut : {QMargins(50, 0, 0, 0), {0, 70, 0, 0}, {0, 0, 22, 0}, {0, 0, 0, 110}})
            QVERIFY2(mapIn(window.copy(window.rect() - cut)).startsWith("The board is cut off"),
                     qPrintable(mapIn(window.copy(window.rect() - cut))));
        QCOMPARE(mapIn(window.copy(window.rect() - QMargins(5, 18, 5, 5))), picturedMap);
    }

    void refusesPicturesWithNoBoard() {
        QImage blue(200, 280, QImage::Format_RGB32);
        blue.fill(QColor(35, 35, 255));
        QList<QImage> images{blue, blue.copy(0, 0, 1, 1), blue.scaled(3000, 2), onBackground(blue, Qt::gray)};
        for (int seed = 0; seed < 4; ++seed) {
            Random random(seed);
            images << drawDesktop(random, {640, 400});
            images << simulatePhoto(random, drawDesktop(random, {240, 320}), {300, 400});
        }
        for (const QImage& image : std::as_const(images))
            QVERIFY2(mapIn(image).startsWith("No board was found"), qPrintable(mapIn(image)));
    }

    void cornersThatCrossReadNothing() {
        Corners corners = Corners::ofWindow({0, 13, 240, 320});
        const Picture picture(drawWindow(gridOf(picturedMap)));
        QCOMPARE(textOfMap(readCells(picture, corners).grid), picturedMap);
        std::swap(corners.points[0], corners.points[1]);
        QVERIFY(!corners.cellsToPixels());
        QCOMPARE(readCells(picture, corners).doubtful, Grid().interior());
    }
};

SOKOSCOPE_TEST(BoardFinderTest)
#include "board_finder_test.moc"
