#include "document/view_state.h"

#include <utility>

namespace sokoscope {

Selection Selection::at(const Board& board, Cell cell) {
    if (const auto box = board.boxAt(cell))
        return {Kind::Box, *box, cell};
    if (const auto bomb = board.bombAt(cell))
        return {Kind::Bomb, *bomb, cell};
    if (const auto exit = board.exitAt(cell))
        return {Kind::Exit, *exit, cell};
    return {Kind::Cell, 0, cell};
}

ViewState::ViewState(QObject* parent) : QObject(parent) {
    connect(&m_playhead, &Playhead::moveRequested, this, [this] {
        setGlimpse(std::nullopt);
        if (m_drive && m_mode == Mode::Edit)
            setMode(Mode::Replay);
    });
}

void ViewState::setMode(Mode mode) {
    setGlimpse(std::nullopt);
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_playhead.pause();
    emit modeChanged(mode);
}

void ViewState::showDrive(Drive drive, int position) {
    setGlimpse(std::nullopt);
    replaceDrive(std::move(drive), position);
    if (m_mode == Mode::Edit)
        setMode(Mode::Replay);
}

void ViewState::replaceDrive(Drive drive, int position) {
    m_playhead.pause();
    m_drive = std::move(drive);
    setSpotlight({});
    changeTimeline(m_drive->timeline(), position);
}

void ViewState::clearDrive() {
    if (!m_drive)
        return;
    m_playhead.pause();
    m_drive.reset();
    setSpotlight({});
    changeTimeline({}, 0);
    if (m_mode == Mode::Replay)
        setMode(Mode::Edit);
}

void ViewState::changeTimeline(Timeline timeline, int position) {
    // Panels hear of the new drive before they hear of a position on it.
    {
        const QSignalBlocker quiet(m_playhead);
        m_playhead.setTimeline(std::move(timeline), position);
    }
    emit driveChanged();
    emit m_playhead.timelineChanged();
    emit m_playhead.positionChanged(m_playhead.position());
    emit m_playhead.animated(m_playhead.animatedPosition());
}

void ViewState::setSolved(std::shared_ptr<const Solved> solved) {
    if (solved == m_solved)
        return;
    m_solved = std::move(solved);
    emit solvedChanged();
}

void ViewState::setGlimpse(const std::optional<Glimpse>& glimpse) {
    if (!glimpse && !m_glimpse)
        return;
    if (glimpse)
        m_playhead.pause();
    m_glimpse = glimpse;
    setSpotlight({});
    emit glimpseChanged();
}

void ViewState::select(const Selection& selection) {
    if (std::exchange(m_selection, selection) == selection)
        return;
    setSpotlight({});
    emit selectionChanged();
}

void ViewState::setSpotlight(Bitboard cells) {
    if (std::exchange(m_spotlight, cells) != cells)
        emit spotlightChanged();
}

void ViewState::setHoveredCell(std::optional<Cell> cell) {
    if (std::exchange(m_hovered, cell) != cell)
        emit hoveredCellChanged();
}

} // namespace sokoscope
