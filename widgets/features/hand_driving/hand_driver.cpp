#include "features/hand_driving/hand_driver.h"

#include "analysis/diagnosis/completion.h"
#include "document/played_paths.h"
#include "formats/input_limits.h"
#include "text/cost_text.h"
#include "text/diagnosis/step_text.h"

namespace sokoscope {

class HandDriver::Move : public QUndoCommand {
public:
    Move(HandDriver& driver, Place before, Place after)
        : QUndoCommand(HandDriver::tr("Step %1").arg(after.position)), m_driver(driver),
          m_before(std::move(before)), m_after(std::move(after)) {}

    void undo() override { m_driver.goTo(m_before); }

    void redo() override { m_driver.goTo(m_after); }

private:
    HandDriver& m_driver;
    Place m_before;
    Place m_after;
};

HandDriver::HandDriver(MapSession& session) : m_session(session) {
    const ViewState& view = session.view();
    connect(&view, &ViewState::modeChanged, this, [this](Mode mode) {
        // A path on another board, such as a likely cause's, cannot be carried on.
        const PlayedPath* played = m_session.view().playedPath();
        if (mode == Mode::Manual && (!played || played->frames().start() != judgedBoard(m_session)))
            goTo({});
        setNotice({});
    });
    connect(&view, &ViewState::playedPathChanged, this, [this] {
        const PlayedPath* played = m_session.view().playedPath();
        if (!played || played->source() != PathSource::Hand)
            m_undoStack.clear();
    });
    connect(&view.playhead(), &Playhead::positionChanged, this, [this] { setNotice({}); });
    connect(&session.solver(), &SolveController::playRulesChanged, this, [this] {
        if (const PlayedPath* played = m_session.view().playedPath();
            played && played->source() == PathSource::Hand)
            m_session.view().replacePath(playOnMap(m_session, PathSource::Hand, played->name(), here().path),
                                         here().position);
    });
}

HandDriver::Place HandDriver::here() const {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || played->frames().start() != judgedBoard(m_session))
        return {};
    return {givenPathOf(*played), std::min(m_session.playhead().position(), played->frames().lastStep())};
}

void HandDriver::goTo(const Place& place) {
    if (!m_session.document().board())
        return;
    const bool stepsOn = place.position == m_session.playhead().position() + 1;
    m_session.view().replacePath(playOnMap(m_session, PathSource::Hand, tr("Driven by hand"), place.path),
                                 place.position - (stepsOn ? 1 : 0));
    m_session.playhead().glideTo(place.position);
}

void HandDriver::move(Direction direction) {
    const std::optional<Board> start = judgedBoard(m_session);
    const Place before = here();
    if (!start || before.position >= maxPathSteps)
        return;
    const ReturnRule returnRule = m_session.returnRule();
    // A route that is left halfway is dropped, or it would keep its labels unread for ever.
    GivenPath path = before.path.firstSteps(before.position);
    path.letters += letterFor(replay(*start, path.letters, returnRule).end, direction);
    if (const Frames tried = path.playOn(*start, returnRule); tried.illegalEvent()) {
        setNotice(tr("Not possible. %1").arg(verdictText(tried)));
        return;
    }
    m_undoStack.push(new Move(*this, before, {path, before.position + 1}));
}

void HandDriver::askHint() {
    const std::optional<Board> start = judgedBoard(m_session);
    if (!start)
        return;
    const Place place = here();
    setNotice(tr("Looking for a way…"));
    const auto work = [frames = place.path.firstSteps(place.position).playOn(*start, m_session.returnRule()),
                       options = m_session.solver().options()](const Job& job) {
        SolveRunner runner({.cancelled = &job.stopFlag()});
        const Budget budget{std::min(options.effort, Effort::Normal)};
        return completeFrom(frames, frames.lastStep(), options.ranking, budget, runner.host(budget.effort));
    };
    m_hintJob.start(work, [this](const std::optional<Completion>& found) {
        if (found)
            showHint(found->path, found->kept);
        else
            setNotice(tr("The planner finds no way to deliver every box from here."));
    });
}

void HandDriver::showHint(const GivenPath& whole, int from) {
    const PlayedPath played = playOnMap(m_session, PathSource::Hand, {}, whole);
    const Frames& frames = played.frames();
    const std::string& path = frames.path();
    if (from == frames.lastStep()) {
        setNotice(tr("There is nothing left to do."));
        return;
    }
    std::vector<Cell> cells{frames.at(from).car};
    for (int step = from + 1; step <= frames.lastStep(); ++step) {
        cells.push_back(frames.at(step).car);
        if (frames.at(step).pushed() && step < frames.lastStep() && path[step] != path[step - 1])
            break;
    }
    setNotice(tr("Hint: %1. That way the whole drive takes %2.")
                  .arg(QString::fromStdString(path.substr(from, cells.size() - 1)),
                       costText(frames.outcome().cost, m_session.view().robot())),
              cells);
}

void HandDriver::setNotice(const QString& notice, std::vector<Cell> hintedCells) {
    m_hintJob.discard();
    if (notice == m_notice && hintedCells == m_hintedCells)
        return;
    m_notice = notice;
    m_hintedCells = std::move(hintedCells);
    emit changed();
}

} // namespace sokoscope
