#include "document/map_session.h"

namespace sokoscope {

MapSession::MapSession(MapFile map, QObject* parent)
    : QObject(parent), m_document(std::move(map)), m_solver(m_document, m_view),
      m_gridOfPins(m_document.grid()) {
    connect(&m_document, &MapDocument::puzzleChanged, this, &MapSession::dropStaleState);
}

MapSession::~MapSession() {
    m_solver.job().stop();
    // A part may use those that were made before it.
    while (!m_parts.empty()) {
        const std::unique_ptr<QObject> part = std::move(m_parts.back().second);
        m_parts.pop_back();
    }
}

const Drive* MapSession::shownDrive() const {
    return m_view.mode() == Mode::Edit || m_view.glimpse() ? nullptr : m_view.drive();
}

std::optional<Board> MapSession::shownBoard() const {
    if (const std::optional<Glimpse>& glimpse = m_view.glimpse())
        return glimpse->board;
    if (const Drive* drive = shownDrive())
        return drive->frames().boardAt(m_view.playhead().position());
    return m_document.board();
}

void MapSession::dropStaleState() {
    m_solver.job().discard();
    m_view.setMode(Mode::Edit);
    m_view.clearDrive();
    m_view.setSolved(nullptr);
    m_view.setSpotlight({});

    // Numbers follow the reading order, so an edit may have changed them.
    const Selection selected = m_view.selection();
    const std::optional<Board>& board = m_document.board();
    const bool remains =
        selected.kind != Selection::Kind::None && board && m_document.grid().area().has(selected.cell);
    m_view.select(remains ? Selection::at(*board, selected.cell) : Selection{});

    const Grid& grid = m_document.grid();
    if (grid.cellsWith(Tile::Box) != m_gridOfPins.cellsWith(Tile::Box) ||
        grid.exitCells() != m_gridOfPins.exitCells()) {
        SolveOptions options = m_solver.options();
        options.pins = {};
        m_solver.setOptions(options);
    }
    m_gridOfPins = grid;
}

} // namespace sokoscope
