#include "features/comparison/comparison_stage.h"

#include "features/comparison/compared_board.h"
#include "text/cost_text.h"

#include <QKeyEvent>

#include <numeric>

namespace sokoscope {

ComparisonStage::ComparisonStage(MapSession& session, QWidget* parent)
    : SideBySide(parent), m_session(session), m_comparison(session.part<Comparison>()) {
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_comparison, &Comparison::changed, this, &ComparisonStage::rebuild);
    connect(&session.playhead(), &Playhead::animated, this, &ComparisonStage::updateCaptions);
    for (const auto signal : {&ViewState::hoveredCellChanged, &ViewState::selectionChanged})
        connect(&session.view(), signal, this, qOverload<>(&QWidget::update));
    rebuild();
}

void ComparisonStage::rebuild() {
    if (!m_comparison.isShown() || m_comparison.playedPaths().empty()) {
        setBoards({}, {1, 1});
        return;
    }
    QList<int> places(std::ssize(m_comparison.playedPaths()));
    std::iota(places.begin(), places.end(), 0);
    QList<QWidget*> boards;
    if (m_comparison.layout() == Comparison::Layout::Overlaid)
        boards << new ComparedBoard(m_session, places);
    else
        for (const int place : std::as_const(places))
            boards << new ComparedBoard(m_session, {place});
    const Board& start = m_comparison.playedPaths().front().frames().start();
    setBoards(boards, QSizeF(start.width, start.height));
    updateCaptions();
}

void ComparisonStage::updateCaptions() {
    for (int place = 0; count() > 0 && place < std::ssize(m_comparison.playedPaths()); ++place) {
        const PlayedPath& played = m_comparison.playedPaths()[place];
        const int step = static_cast<int>(m_comparison.positionOf(place));
        const PathCost& cost = played.frames().at(std::min(step, played.frames().lastStep())).cost;
        setCaption(place, played.name(),
                   tr("Step %1 of %2 · %3 · %4 s")
                       .arg(step)
                       .arg(played.length())
                       .arg(turnsText(cost.turns))
                       .arg(cost.seconds(m_session.solver().options().ranking.robot), 0, 'f', 1));
    }
}

void ComparisonStage::keyPressEvent(QKeyEvent* event) {
    if (!movePlayheadByKey(m_session.playhead(), event->key()))
        SideBySide::keyPressEvent(event);
}

} // namespace sokoscope
