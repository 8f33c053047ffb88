#pragma once

#include "analysis/story/alignment.h"
#include "common/text_table_model.h"
#include "document/kept_plans.h"

namespace sokoscope {

/// Two to four of a tab's kept plans under one playhead. The selected one is the tab's path, and the others
/// follow it. Showing any other path, or leaving Replay, ends the comparison but keeps the ticks.
class Comparison : public QObject {
    Q_OBJECT

public:
    static constexpr int maxPlans = 4;

    enum class Layout : std::uint8_t { SideBySide, Overlaid };
    enum class Pace : std::uint8_t { Step, RobotTime, Chapter };

    explicit Comparison(MapSession& session);

    /// Its place among `playedPaths()`, which is also its colour's, if that kept plan is ticked.
    std::optional<int> placeOf(int keptIndex) const;

    /// A fifth takes the place of the one ticked first. From two on, it starts the comparison.
    void setTicked(int keptIndex, bool ticked);

    /// The ticked plans.
    const std::vector<PlayedPath>& playedPaths() const { return m_playedPaths; }

    /// With fewer than two ticked, ticks the plans kept last, as many as fit.
    void tickEnough();

    /// A place among `playedPaths()`. At first, that of the longest.
    int selected() const;

    /// The boards stay where they are, as far as that plan goes.
    void select(int place);

    /// Of `playedPaths()`.
    const std::vector<AlignedChapters>& alignment() const { return m_alignment; }

    /// Takes every board to its own chapter of that row of the alignment.
    void showAlignedRow(int row);

    bool isShown() const;
    void show();

    /// Back to one board.
    void hide();

    Layout layout() const { return m_layout; }

    void setLayout(Layout layout);

    Pace pace() const { return m_pace; }

    void setPace(Pace pace);

    /// Where that plan is while the playhead's animation is where it is.
    double positionOf(int place) const;

    /// The first step that they do not all share.
    std::optional<int> divergence() const { return m_divergence; }

    /// A row for each figure: its name, then a cell for each plan.
    struct Differences {
        QList<TableRow> totals; ///< The verdict, and what the chapters add up to.
        QList<TableRow> details;
    };

    Differences differences() const;

signals:
    void changed();

private:
    void gather();
    void showAt(int position);
    double positionByChapter(int place) const;

    const RobotProfile& robot() const { return m_session.solver().options().ranking.robot; }

    MapSession& m_session;
    KeptPlans& m_kept;
    QList<SavedPlan> m_ticked; ///< In the order ticked.
    QList<int> m_keptIndices;  ///< Where each of those is now.
    qsizetype m_keptCount = 0;
    std::vector<PlayedPath> m_playedPaths;
    std::optional<SavedPlan> m_selected;
    std::optional<PlayedPath> m_lead;
    std::vector<AlignedChapters> m_alignment;
    std::optional<int> m_divergence;
    Layout m_layout = Layout::SideBySide;
    Pace m_pace = Pace::Step;
};

/// A few words on how a plan ends, with the whole sentence as the tooltip.
TableCell verdictCell(const Frames& frames, const RobotProfile& robot);

} // namespace sokoscope
