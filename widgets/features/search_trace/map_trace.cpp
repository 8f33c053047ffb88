#include "features/search_trace/map_trace.h"

#include "features/search_trace/planner_tracer.h"
#include "planner/labels.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

/// Whether the board has labels that are not the map's.
bool hideMadeUpLabels(Board& board, const Board& map) {
    const Board truth = recoverLabels(map).board;
    const auto agrees = [](const Target& tried, const Target& real) {
        return tried.label.isUnread() || tried.label == real.label;
    };
    if (std::ranges::equal(board.boxes, truth.boxes, agrees) &&
        std::ranges::equal(board.exits, truth.exits, agrees))
        return false;
    for (auto* targets : {&board.boxes, &board.exits})
        for (Target& target : *targets)
            target.label = Label::unread();
    return true;
}

} // namespace

MapTrace::MapTrace(MapSession& session) : m_session(session) {
    session.solver().setObserverFactory([this](const Request& request) {
        auto tracer = std::make_shared<PlannerTracer>(request);
        follow(tracer->recorder());
        return tracer;
    });
    connect(this, &TraceModel::improvementChosen, this, &MapTrace::showPlan);
    connect(this, &TraceModel::sampleChosen, this, &MapTrace::showState);
    connect(&session.solver(), &SolveController::finished, this, &TraceModel::refresh);
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] { follow(nullptr); });
}

void MapTrace::showPlan(const TraceImprovement& improvement) {
    if (const auto* traced = std::any_cast<TracedPlan>(&improvement.plan))
        m_session.view().showPath(playPlan(PathSource::Trace,
                                           tr("Found after %1 ms").arg(improvement.ms, 0, 'f', 1),
                                           *traced->request, *traced->recognition, &traced->plan));
}

void MapTrace::showState(const TraceSample& sample) {
    const auto* board = std::any_cast<Board>(&sample.state);
    if (!board)
        return;
    QString caption = tr("The search went on from this position.");
    std::optional<Reason> deadlock;
    if (sample.pruneRule) {
        const auto rule = static_cast<PruneRule>(*sample.pruneRule);
        if (rule == PruneRule::DeadBox || rule == PruneRule::ExitContention || rule == PruneRule::FrozenBoxes)
            deadlock = findDeadlock(*board);
        caption = tr("The search dropped this position. %1")
                      .arg(deadlock ? describe(*deadlock, *board) : describe(rule));
    }
    Board shown = *board;
    if (hideMadeUpLabels(shown, m_session.document().board().value_or(*board)))
        caption = paragraph(
            {caption, tr("It was judging a route under labels that it made up, so they are shown as “?”.")});
    m_session.view().setSampledBoard(SampledBoard{shown, caption});
    m_session.view().setSpotlight(deadlock ? deadlock->cells : Bitboard());
}

} // namespace sokoscope
