#include "formats/maps/map_reader.h"
#include "formats/pictures/board_finder.h"
#include "formats/pictures/picture_file.h"
#include "fuzz_targets.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>

namespace sokoscope::fuzz {

namespace {

constexpr qint64 mostFuzzedPixels = 250'000;

const char* fuzzPictureFile(const QByteArray& input) {
    // A header can ask for more than the sanitizers can decode in time.
    QBuffer file;
    file.setData(input);
    if (!pictures::checkHeader(input) && pictures::pixelsIn(QImageReader(&file).size()) > mostFuzzedPixels)
        return nullptr;
    const Expected<MapReading> read = readMapBytes(input);
    if (!read)
        return read.error().isEmpty() ? "a refusal says why" : nullptr;
    return read->mayOverwrite ? "a picture is never overwritten" : nullptr;
}

QRgb colourOfSymbol(char symbol, QPointF inCell) {
    switch (symbol) {
    case '#': return (inCell.x() < 0.4) != (inCell.y() < 0.6) ? qRgb(190, 190, 200) : qRgb(100, 100, 110);
    case '-': return qRgb(35, 35, 255);
    case '$': return qRgb(255, 255, 35);
    case '.': return qRgb(255, 35, 255);
    case '*': return qRgb(255, 35, 35);
    case '@': return inCell.x() < 0.5 ? qRgb(35, 255, 35) : qRgb(35, 255, 255);
    default: return qRgb((symbol & 3) * 85, (symbol >> 2 & 3) * 85, (symbol >> 4 & 15) * 17);
    }
}

/// Byte `index` of the sketch's first line, in which `m` stands for 0.
int settingOf(const QByteArray& sketch, int index) {
    return index < sketch.size() ? qint8(sketch[index] - 'm') : 0;
}

} // namespace

QImage pictureOfSketch(const QByteArray& sketch) {
    const auto setting = [&sketch](int index) { return settingOf(sketch, index); };
    const QList<QByteArray> rows = sketch.split('\n').mid(1);
    const double cellsPerPixel = 1.0 / std::max(6 + setting(0) / 4, 1);
    const QTransform pixelsToCells(cellsPerPixel, setting(1) / 1e3, setting(2) / 1e4, setting(3) / 1e3,
                                   cellsPerPixel, setting(4) / 1e4, setting(5) / 8.0, setting(6) / 8.0, 1);
    QImage image(std::max(120 + setting(7), 1), std::max(120 + setting(8), 1), QImage::Format_RGB32);
    image.fill(Qt::darkGray);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const QPointF at = pixelsToCells.map(QPointF(x + 0.5, y + 0.5));
            if (at.x() >= 0 && at.y() >= 0 && at.y() < double(rows.size()) &&
                at.x() < double(rows[int(at.y())].size()))
                image.setPixel(
                    x, y,
                    colourOfSymbol(rows[int(at.y())][int(at.x())], at - QPoint(int(at.x()), int(at.y()))));
        }
    return image;
}

const char* fuzzPicture(const QByteArray& input) {
    if (pictures::isPicture(input))
        return fuzzPictureFile(input);
    const pictures::Picture picture(pictureOfSketch(input));

    // A user can drag the corners anywhere.
    pictures::Corners dragged = pictures::Corners::ofWindow(picture.image().rect());
    for (int corner = 0; corner < 4; ++corner)
        dragged.points[corner] +=
            2 * QPointF(settingOf(input, 9 + 2 * corner), settingOf(input, 10 + 2 * corner));
    const pictures::CellReading reading = pictures::readCells(picture, dragged);
    const Grid& grid = reading.grid;
    if ((grid.area() - grid.interior() - grid.cellsWith(Tile::Wall)).any() ||
        (reading.doubtful - grid.interior()).any())
        return "the border is whole, and never doubtful";
    if (grid.carCells().count() != int(reading.car.has_value()))
        return "there is one car, if any was seen";

    const Expected<pictures::FoundBoard> board = pictures::findBoard(picture);
    if (!board)
        return board.error().isEmpty() ? "a refusal says why" : nullptr;
    if (!board->corners.cellsToPixels())
        return "the corners make an outline";
    return pictures::readCells(picture, board->corners).grid == board->reading.grid
               ? nullptr
               : "the window reads the same map between the same corners";
}

} // namespace sokoscope::fuzz
