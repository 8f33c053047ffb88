#pragma once

#include "analysis/diagnosis/lost_step.h"
#include "document/played_path.h"
#include "document/playhead.h"
#include "tasks/solve.h"

namespace sokoscope {

/// It decides what the arrow keys do: move the cell cursor, step, or move the car.
enum class Mode : std::uint8_t { Edit, Replay, Manual };

/// The thing that is selected on the canvas and in every panel.
struct Selection {
    enum class Kind : std::uint8_t { None, Cell, Box, Exit, Bomb };

    Kind kind = Kind::None;
    int number = 0; ///< Of a box, exit or bomb.
    Cell cell;      ///< Where it was when it was selected.

    /// What stands there: a box or bomb before an exit, else the bare cell.
    static Selection at(const Board& board, Cell cell);

    std::optional<int> numberOf(Kind wanted) const {
        return kind == wanted ? std::optional(number) : std::nullopt;
    }

    bool operator==(const Selection&) const = default;
};

/// A box or an exit, by number.
struct TargetId {
    TargetKind kind = TargetKind::Box;
    int number = 0;

    auto operator<=>(const TargetId&) const = default;
};

std::optional<TargetId> targetOf(const Selection& selection);

/// A position that is on no path, such as one that the search dropped.
struct SampledBoard {
    Board board;
    QString caption;
};

/// What a map's tab shows, apart from the map. None of it is saved.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(QObject* parent = nullptr);

    Mode mode() const { return m_mode; }

    void setMode(Mode mode);

    Playhead& playhead() { return m_playhead; }

    const Playhead& playhead() const { return m_playhead; }

    /// The robot that drives the played path.
    const RobotProfile& robot() const { return m_robot; }

    void setRobot(const RobotProfile& robot);

    /// Null if none is shown.
    const PlayedPath* playedPath() const { return m_played ? &*m_played : nullptr; }

    /// Of the played path: the one that goes on from the playhead. Empty if it has none.
    std::optional<int> chapterIndex() const { return m_chapterIndex; }

    const Chapter* chapter() const {
        return m_played && m_chapterIndex ? &m_played->chapters()[*m_chapterIndex] : nullptr;
    }

    /// Puts it on the timeline at `position`, and goes from Edit to Replay.
    void showPath(PlayedPath played, int position = 0);

    /// The same, in whatever mode it is.
    void replacePath(PlayedPath played, int position = 0);
    void clearPath();

    /// Takes a later state of the real run that is played, in which the car has made no new step.
    void growRun(PlayedPath played, double position);

    /// Where the played path can no longer win, once a diagnosis has found that. Another path clears it.
    const std::optional<FirstLostStep>& firstLostStep() const { return m_firstLostStep; }

    void setFirstLostStep(const std::optional<FirstLostStep>& lost);

    /// Null before the first solve and after an edit.
    const Solved* solved() const { return m_solved.get(); }

    void setSolved(std::shared_ptr<const Solved> solved);

    /// While there is one, the canvas shows it alone. Moving the playhead or changing mode ends it.
    const std::optional<SampledBoard>& sampledBoard() const { return m_sampledBoard; }

    void setSampledBoard(const std::optional<SampledBoard>& sampledBoard);

    const Selection& selection() const { return m_selection; }

    void select(const Selection& selection);

    /// Cells that a panel points at, such as a problem's. They stay lit until the next edit or selection.
    Bitboard spotlight() const { return m_spotlight; }

    void setSpotlight(Bitboard cells);

    std::optional<Cell> hoveredCell() const { return m_hovered; }

    void setHoveredCell(std::optional<Cell> cell);

signals:
    void modeChanged(sokoscope::Mode mode);
    void playedPathChanged();
    /// Within one path.
    void chapterChanged();
    void firstLostStepChanged();
    void solvedChanged();
    void sampledBoardChanged();
    void selectionChanged();
    void spotlightChanged();
    void hoveredCellChanged();

private:
    void changeTimeline(Timeline timeline, int position);
    std::optional<int> chapterAtPlayhead() const;

    Mode m_mode = Mode::Edit;
    RobotProfile m_robot;
    Playhead m_playhead;
    std::optional<PlayedPath> m_played;
    std::optional<int> m_chapterIndex;
    std::optional<FirstLostStep> m_firstLostStep;
    std::shared_ptr<const Solved> m_solved;
    std::optional<SampledBoard> m_sampledBoard;
    Selection m_selection;
    Bitboard m_spotlight;
    std::optional<Cell> m_hovered;
};

} // namespace sokoscope
