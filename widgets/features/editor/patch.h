#pragma once

#include "formats/maps/map_file.h"

#include <QRect>

#include <vector>

class QMimeData;

namespace sokoscope {

enum class Reshape : std::uint8_t { FlipAcross, FlipDown, TurnClockwise, TurnAnticlockwise, HalfTurn };

/// A rectangle of tiles with their labels, lifted from a map or read from the clipboard.
class Patch {
public:
    Patch(const Grid& grid, const QRect& rect);

    /// Empty unless the data is a patch of ours, or a block of our symbols that is less than a whole map.
    static std::optional<Patch> fromClipboard(const QMimeData& data);

    /// Plain rows for other programs, and the labels for us.
    void toClipboard(QMimeData& data) const;

    QSize size() const { return m_size; }

    Patch reshaped(Reshape how) const;

    /// What falls outside the grid is left out. A car in the patch replaces the grid's.
    void stamp(Grid& grid, QPoint topLeft) const;

private:
    struct Square {
        Tile tile = Tile::Floor;
        Label label;
    };

    explicit Patch(QSize size) : m_size(size), m_squares(size.width() * size.height()) {}

    std::size_t indexAt(QPoint point) const { return point.y() * m_size.width() + point.x(); }

    QSize m_size;
    std::vector<Square> m_squares;
};

/// Floor within the border, and wall on it.
void clearRect(Grid& grid, const QRect& rect);

/// The nearest place for the rectangle within `bounds`; empty if it is too large.
std::optional<QRect> fittedWithin(QRect rect, const QRect& bounds);

/// Where patches go: inside the border if they can, so that they do not break it.
std::optional<QRect> placeFor(const Grid& grid, const QRect& rect);

/// The whole map with its return cell. Empty if the result would be larger than a board can be.
std::optional<MapFile> reshapedMap(MapFile map, Reshape how);

/// The border moves, and what is inside stays where it is, as far as it fits.
MapFile resizedMap(MapFile map, QSize size);

} // namespace sokoscope
