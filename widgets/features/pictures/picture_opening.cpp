#include "features/pictures/picture_opening.h"

#include "features/pictures/map_picture.h"
#include "formats/pictures/board_finder.h"
#include "formats/pictures/picture_file.h"
#include "formats/pictures/picture_notes.h"
#include "formats/text_file.h"
#include "shell/import_banner.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct PictureOpening {
    Q_DECLARE_TR_FUNCTIONS(PictureOpening)
};

Expected<PlacedPicture> placedByFinder(const QByteArray& bytes) {
    Expected<QImage> image = pictures::decodePicture(bytes);
    if (!image)
        return image.failure();
    const pictures::Picture picture(std::move(*image));
    const Expected<pictures::FoundBoard> board = pictures::findBoard(picture);
    if (!board)
        return board.failure();
    return PlacedPicture{picture, board->corners, pictures::guessNotes(*board)};
}

/// With a standing board in its middle, for the user to drag into place.
Expected<PlacedPicture> placedInMiddle(const QByteArray& bytes) {
    constexpr double filledShare = 0.9;
    Expected<QImage> image = pictures::decodePicture(bytes);
    if (!image)
        return image.failure();
    const pictures::Picture picture(std::move(*image));
    const QRectF all = picture.image().rect();
    QRectF board({}, QSizeF(maxHeight, maxWidth).scaled(all.size() * filledShare, Qt::KeepAspectRatio));
    board.moveCenter(all.center());
    const pictures::Corners corners = pictures::Corners::ofWindow(board);
    if (!corners.cellsToPixels())
        return Failure{PictureOpening::tr("The picture is too small to hold a board.")};
    return PlacedPicture{picture, corners, {}, true};
}

Expected<Tab*> tabOf(const Expected<PlacedPicture>& placed) {
    if (!placed)
        return placed.failure();
    auto* tab = new MapTab(MapFile{gridOfReading(pictures::readCells(placed->picture, placed->corners))});
    tab->document().setFileProtected(true);
    tab->session().part<MapPicture>().setPicture(*placed);
    return tab;
}

Expected<Tab*> tabForPlacingByHand(const QByteArray& bytes) {
    Expected<Tab*> tab = tabOf(placedInMiddle(bytes));
    if (tab)
        (*tab)->banners().post(
            {importBannerId, Tone::Info,
             PictureOpening::tr("Drag the four handles to the outer corners of the border. "
                                "If the board lies on its side, press Turn.")});
    return tab;
}

} // namespace

FileOpener pictureOpener() {
    return {pictures::isPicture, [](const QByteArray& bytes) { return tabOf(placedByFinder(bytes)); },
            [](const QByteArray& bytes) -> std::optional<OpeningOffer> {
                if (pictures::checkHeader(bytes))
                    return std::nullopt;
                return OpeningOffer{PictureOpening::tr("Place the corners by hand"),
                                    [bytes] { return tabForPlacingByHand(bytes); }};
            }};
}

void reloadPicture(MapTab& tab) {
    const Expected<QByteArray> bytes = readFileBytes(tab.document().filePath());
    if (const Expected<PlacedPicture> placed = bytes ? placedByFinder(*bytes) : bytes.failure()) {
        tab.session().part<MapPicture>().setPicture(*placed);
        // Its choices of dialect and border mean nothing for a picture.
        tab.banners().dismiss(importBannerId);
    }
}

} // namespace sokoscope
