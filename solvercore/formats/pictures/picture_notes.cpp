#include "formats/pictures/picture_notes.h"

#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope::pictures {

namespace {

struct PictureNotes {
    Q_DECLARE_TR_FUNCTIONS(PictureNotes)
};

} // namespace

QString turnNote(const Corners& corners) {
    switch (corners.quarterTurns()) {
    case 0: return PictureNotes::tr("The picture shows the map upright, so it was not turned.");
    case 1: return PictureNotes::tr("The picture was turned a quarter turn anticlockwise.");
    case 2: return PictureNotes::tr("The picture was turned a half turn.");
    default: return PictureNotes::tr("The picture was turned a quarter turn clockwise.");
    }
}

QStringList guessNotes(const FoundBoard& board) {
    QStringList notes;
    if (!board.surelyPlaced)
        notes << PictureNotes::tr("It is not clear where the walls end, so the whole map may be shifted.");
    if (!board.surelyUpright)
        notes << PictureNotes::tr(
            "It is not clear which way up the picture is, so the map may need a half turn.");
    if (board.reading.exitGuessed)
        notes << PictureNotes::tr("One exit is missing, so the car at %1 was taken to stand on it.")
                     .arg(cellText(board.reading.grid.carCells().first()));
    return notes;
}

QString doubtNote(const Bitboard& doubtful) {
    QStringList names;
    for (const Cell cell : doubtful)
        names << cellText(cell);
    return names.isEmpty() ? QString()
                           : PictureNotes::tr("Check these doubtful cells: %1.").arg(names.join(", "));
}

} // namespace sokoscope::pictures
