#include "formats/maps/reading/found_map.h"
#include "formats/pictures/board_finder.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/picture_notes.h"

namespace sokoscope::reading {

Expected<FoundMaps> findPictureMaps(const MapInput& input) {
    if (!pictures::isPicture(input.bytes))
        return FoundMaps{};
    Expected<QImage> image = pictures::decodePicture(input.bytes);
    if (!image)
        return image.failure();
    const Expected<pictures::FoundBoard> board = pictures::findBoard(pictures::Picture(std::move(*image)));
    if (!board)
        return board.failure();

    FoundMap map;
    map.container = Container{QT_TRANSLATE_NOOP("MapReader", "Picture")};
    // The rows are upright and in our symbols, so nothing about them may be guessed.
    map.ours = true;
    for (int y = 0; y < maxHeight; ++y) {
        Row row;
        for (int x = 0; x < maxWidth; ++x)
            row.cells += QLatin1Char(symbolOf(board->reading.grid.tile({x, y})));
        map.rows << row;
    }
    map.notes << pictures::turnNote(board->corners) << pictures::guessNotes(*board);
    if (board->reading.doubtful.any())
        map.notes << pictures::doubtNote(board->reading.doubtful);
    return FoundMaps{{map}};
}

} // namespace sokoscope::reading
