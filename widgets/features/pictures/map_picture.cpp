#include "features/pictures/map_picture.h"

#include "formats/maps/map_values.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

/// With more cells changed than this, the map has been flipped or redrawn, and they are not fixes.
constexpr int mostFixes = 30;

} // namespace

Grid gridOfReading(const pictures::CellReading& reading) {
    Grid grid = reading.grid;
    if (const std::optional<Cell> cell = defaultCarCell(grid); cell && !reading.car)
        grid.setTile(*cell, Tile::Car);
    return grid;
}

MapPicture::MapPicture(MapSession& session) : m_document(session.document()) {
    connect(&m_document, &MapDocument::puzzleChanged, this, [this] {
        if (m_picture)
            emit changed();
    });
}

void MapPicture::setPicture(const PlacedPicture& placed) {
    m_picture = placed.picture;
    m_state = {placed.corners, pictures::readCells(placed.picture, placed.corners), {}, placed.notes};
    m_byHand = placed.byHand;
    emit pictureChanged();
    emit changed();
}

QStringList MapPicture::notes() const {
    QStringList notes = m_state.notes;
    const Bitboard car = gridOfReading(m_state.reading).carCells();
    if (!m_state.reading.car && car.any() && car == m_document.grid().carCells())
        notes << tr("The picture shows no car, so it starts at %1.").arg(cellText(car.first()));
    return notes;
}

Bitboard MapPicture::doubtful() const {
    return fitsMap() ? m_state.reading.doubtful - m_state.checked - editedCells() : Bitboard();
}

void MapPicture::setShown(bool shown) {
    m_shown = shown;
    emit changed();
}

bool MapPicture::fitsMap() const {
    return m_document.grid().area() == m_state.reading.grid.area();
}

Bitboard MapPicture::editedCells() const {
    const Grid read = gridOfReading(m_state.reading);
    Bitboard edited;
    for (const Cell cell : read.area())
        if (read.tile(cell) != m_document.grid().tile(cell))
            edited.set(cell);
    return edited;
}

bool MapPicture::moveCorners(const pictures::Corners& corners, Gesture gesture) {
    if (!corners.cellsToPixels() || corners == m_state.corners)
        return false;
    if (m_fixes.gesture != gesture) {
        const Bitboard cells = editedCells() | m_state.checked;
        m_fixes = {gesture, m_document.grid(), fitsMap() && cells.count() <= mostFixes ? cells : Bitboard()};
    }
    const State state{corners, pictures::readCells(*m_picture, corners), m_fixes.cells};
    Grid grid = gridOfReading(state.reading);
    if ((m_fixes.grid.carCells() & m_fixes.cells).any())
        grid = withoutCar(grid);
    for (const Cell cell : m_fixes.grid.area()) {
        if (m_fixes.cells.has(cell))
            grid.setTile(cell, m_fixes.grid.tile(cell));
        grid.setLabel(cell, m_fixes.grid.label(cell));
    }
    change(tr("Move a corner"), state, grid, gesture);
    return true;
}

void MapPicture::turn() {
    const pictures::Corners corners = m_state.corners.turned(-1);
    const State state{corners, pictures::readCells(*m_picture, corners)};
    change(tr("Turn the picture"), state, gridOfReading(state.reading));
}

void MapPicture::setTile(Cell cell, Tile tile) {
    Grid grid = holdsCar(tile) ? withoutCar(m_document.grid()) : m_document.grid();
    grid.setTile(cell, tile);
    if (grid == m_document.grid() && !doubtful().has(cell))
        return;
    State state = m_state;
    state.checked.set(cell);
    change(tr("Set a cell"), state, grid);
}

void MapPicture::change(const QString& text, const State& state, const Grid& grid, Gesture gesture) {
    const auto setter = [this](const State& value) {
        return [this, value] {
            m_state = value;
            emit changed();
        };
    };
    m_document.editGrid(text, grid, gesture, {setter(m_state), setter(state)});
}

} // namespace sokoscope
