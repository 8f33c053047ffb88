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

std::optional<TargetId> targetOf(const Selection& selection) {
    if (selection.kind != Selection::Kind::Box && selection.kind != Selection::Kind::Exit)
        return std::nullopt;
    return TargetId{selection.kind == Selection::Kind::Box ? TargetKind::Box : TargetKind::Exit,
                    selection.number};
}

ViewState::ViewState(QObject* parent) : QObject(parent) {
    connect(&m_playhead, &Playhead::moveRequested, this, [this] {
        setSampledBoard(std::nullopt);
        if (m_played && m_mode == Mode::Edit)
            setMode(Mode::Replay);
    });
    connect(&m_playhead, &Playhead::animated, this, [this] {
        if (const std::optional<int> index = chapterAtPlayhead();
            std::exchange(m_chapterIndex, index) != index)
            emit chapterChanged();
    });
}

std::optional<int> ViewState::chapterAtPlayhead() const {
    if (!m_played || m_played->chapters().empty())
        return std::nullopt;
    return chapterAt(m_played->chapters(), m_playhead.animatedPosition());
}

void ViewState::setMode(Mode mode) {
    setSampledBoard(std::nullopt);
    if (std::exchange(m_mode, mode) == mode)
        return;
    m_playhead.pause();
    emit modeChanged(mode);
}

void ViewState::setRobot(const RobotProfile& robot) {
    if (std::exchange(m_robot, robot) != robot && m_played)
        replacePath(*m_played, m_playhead.position());
}

void ViewState::showPath(PlayedPath played, int position) {
    setSampledBoard(std::nullopt);
    replacePath(std::move(played), position);
    if (m_mode == Mode::Edit)
        setMode(Mode::Replay);
}

void ViewState::replacePath(PlayedPath played, int position) {
    m_playhead.pause();
    m_chapterIndex.reset();
    m_played = std::move(played);
    setSpotlight({});
    changeTimeline(m_played->timeline(m_robot), position);
}

void ViewState::growRun(PlayedPath played, double position) {
    Q_ASSERT(m_played && &m_played->frames() == &played.frames());
    m_played = std::move(played);
    m_playhead.retime(m_played->timeline(m_robot), position);
}

void ViewState::clearPath() {
    if (!m_played)
        return;
    m_playhead.pause();
    m_played.reset();
    setSpotlight({});
    changeTimeline({}, 0);
    if (m_mode == Mode::Replay)
        setMode(Mode::Edit);
}

void ViewState::changeTimeline(Timeline timeline, int position) {
    m_firstLostStep.reset();
    // Panels hear of the new path before they hear of a position on it.
    {
        const QSignalBlocker quiet(m_playhead);
        m_playhead.setTimeline(std::move(timeline), position);
    }
    m_chapterIndex = chapterAtPlayhead();
    emit playedPathChanged();
    emit m_playhead.timelineChanged();
    emit m_playhead.positionChanged(m_playhead.position());
    emit m_playhead.animated(m_playhead.animatedPosition());
}

void ViewState::setFirstLostStep(const std::optional<FirstLostStep>& lost) {
    m_firstLostStep = lost;
    emit firstLostStepChanged();
}

void ViewState::setSolved(std::shared_ptr<const Solved> solved) {
    if (solved == m_solved)
        return;
    m_solved = std::move(solved);
    emit solvedChanged();
}

void ViewState::setSampledBoard(const std::optional<SampledBoard>& sampledBoard) {
    if (!sampledBoard && !m_sampledBoard)
        return;
    if (sampledBoard)
        m_playhead.pause();
    m_sampledBoard = sampledBoard;
    setSpotlight({});
    emit sampledBoardChanged();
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
