#include "features/puzzles/race_stage.h"

#include "features/puzzles/boards/puzzle_view.h"
#include "features/puzzles/racer_text.h"
#include "text/puzzles/puzzle_messages.h"

namespace sokoscope::puzzles {

RaceStage::RaceStage(PuzzleSession& session, QWidget* parent) : SideBySide(parent), m_session(session) {
    setAccessibleName(tr("The algorithms side by side"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&session.race(), &Race::racersChanged, this, &RaceStage::rebuild);
    connect(&session.race(), &Race::progressed, this, &RaceStage::refresh);
    connect(&session.playhead(), &Playhead::animated, this, qOverload<>(&QWidget::update));
}

void RaceStage::rebuild() {
    m_lines.assign(m_session.race().racers().size(), std::nullopt);
    QList<QWidget*> boards;
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        boards << new PuzzleView(m_session.kind(), [this, index] { return sceneOf(index); });
    setBoards(boards, puzzleBounds(m_session.kind()).size());
    refresh();
}

void RaceStage::refresh() {
    const Race& race = m_session.race();
    for (int index = 0; index < count(); ++index) {
        const Racer& racer = race.racers()[index];
        const Solution& solution = racer.run.solution;
        if (racer.finished && !m_lines[index])
            m_lines[index] = race.lineOf(racer);
        const Position& start = race.origin().end();
        setCaption(
            index, nameOf(racer.algorithm),
            tr("%1 · %2 nodes")
                .arg(solution.solved() ? lengthText(start, solution.length) : outcomeCell(racer, start).text,
                     compactCount(static_cast<double>(solution.stats.generated))));
    }
    update();
}

Scene RaceStage::sceneOf(std::size_t index) const {
    if (const std::optional<PuzzleLine>& line = m_lines[index])
        return {line->momentAt(m_session.playhead().animatedPosition())};
    const SearchStats& stats = m_session.race().racers()[index].run.solution.stats;
    const Position& start = m_session.race().origin().end();
    return {{stats.expanded > 0 ? positionOfKey(start, stats.lastExpanded) : start}};
}

} // namespace sokoscope::puzzles
