#include "features/comparison/comparison_stage.h"

#include "features/comparison/compared_board.h"
#include "text/cost_text.h"
#include "text/story/story_text.h"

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
    connect(this, &SideBySide::captionClicked, &session.part<Comparison>(), &Comparison::select);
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
    setSelected(m_comparison.selected());
    updateCaptions();
}

void ComparisonStage::updateCaptions() {
    for (int place = 0; count() > 0 && place < std::ssize(m_comparison.playedPaths()); ++place) {
        const PlayedPath& played = m_comparison.playedPaths()[place];
        const std::vector<Chapter>& chapters = played.chapters();
        const QString total =
            turnsAndSecondsText(played.frames().outcome().cost, m_session.solver().options().ranking.robot);
        setCaption(place, played.name(),
                   chapters.empty()
                       ? total
                       : total + " · " +
                             titleOf(chapters[chapterAt(chapters, m_comparison.positionOf(place))]));
    }
}

void ComparisonStage::keyPressEvent(QKeyEvent* event) {
    if (const int place = event->key() - Qt::Key_1;
        place >= 0 && place < std::ssize(m_comparison.playedPaths()))
        m_session.part<Comparison>().select(place);
    else if (!movePlayheadByKey(m_session.playhead(), event->key()))
        SideBySide::keyPressEvent(event);
}

} // namespace sokoscope
