#pragma once

#include "document/map_session.h"
#include "formats/pictures/cell_reader.h"

#include <QStringList>

#include <optional>

namespace sokoscope {

/// The map that a reading gives: with the default car, if the picture shows none.
Grid gridOfReading(const pictures::CellReading& reading);

/// A picture, and where the board is taken to be in it.
struct PlacedPicture {
    pictures::Picture picture;
    pictures::Corners corners;
    QStringList notes;
    bool byHand = false; ///< No board was found, so the corners are only a start for the user.
};

/// A session's part that holds the picture from which its map was read, and where the board is in it. Each
/// change is an undo step of the map.
class MapPicture : public QObject {
    Q_OBJECT

public:
    explicit MapPicture(MapSession& session);

    /// Null for a map that came from no picture. All else but `isShown` needs one.
    const pictures::Picture* picture() const { return m_picture ? &*m_picture : nullptr; }

    /// The map must already be what the picture shows between those corners.
    void setPicture(const PlacedPicture& placed);

    bool isPlacedByHand() const { return m_byHand; }

    const pictures::Corners& corners() const { return m_state.corners; }

    /// What the user should know about the reading, apart from its doubtful cells.
    QStringList notes() const;

    /// Without those that the user has set or changed.
    Bitboard doubtful() const;

    /// Whether the user is comparing the map with its picture.
    bool isShown() const { return m_picture && m_shown; }

    void setShown(bool shown);

    /// False once the map has another size than the picture's board.
    bool fitsMap() const;

    /// Reads the map anew, and keeps the cells that the user has fixed. False, with no change, if the corners
    /// make no outline.
    bool moveCorners(const pictures::Corners& corners, Gesture gesture);

    /// Reads the map anew, turned a quarter turn clockwise.
    void turn();

    /// The cell is then no longer doubtful, even if it has that tile already.
    void setTile(Cell cell, Tile tile);

signals:
    /// Also when the map is edited.
    void changed();
    void pictureChanged();

private:
    struct State {
        pictures::Corners corners;
        pictures::CellReading reading;
        Bitboard checked; ///< By the user.
        QStringList notes;
    };

    /// The user's cells, which outlast a drag of a corner.
    struct Fixes {
        Gesture gesture = Gesture::None;
        Grid grid = Grid();
        Bitboard cells;
    };

    Bitboard editedCells() const;
    void change(const QString& text, const State& state, const Grid& grid, Gesture gesture = Gesture::None);

    MapDocument& m_document;
    std::optional<pictures::Picture> m_picture;
    State m_state;
    Fixes m_fixes;
    bool m_byHand = false;
    bool m_shown = true;
};

} // namespace sokoscope
