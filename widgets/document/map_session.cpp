#include "document/map_session.h"

#include <algorithm>

namespace sokoscope {

MapSession::MapSession(MapFile map, QObject* parent)
    : QObject(parent), m_document(std::move(map)), m_solver(m_document, m_view, m_jobs),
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

const PlayedPath* MapSession::shownPath() const {
    return m_view.mode() == Mode::Edit || m_view.sampledBoard() ? nullptr : m_view.playedPath();
}

std::optional<Board> MapSession::shownBoard() const {
    if (const std::optional<SampledBoard>& sampledBoard = m_view.sampledBoard())
        return sampledBoard->board;
    if (const PlayedPath* played = shownPath())
        return played->frames().boardAt(m_view.playhead().position());
    return m_document.board();
}

bool MapSession::holdsUnsavedWork() const {
    return std::ranges::any_of(m_parts, [](const auto& entry) {
        const auto* work = dynamic_cast<const UnsavedWork*>(entry.second.get());
        return work && work->holdsWork();
    });
}

void MapSession::dropStaleState() {
    m_solver.job().discard();
    m_view.setMode(Mode::Edit);
    m_view.clearPath();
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
