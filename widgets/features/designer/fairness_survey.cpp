#include "features/designer/fairness_survey.h"

#include "analysis/design/labellings.h"
#include "tasks/check.h"

namespace sokoscope {

namespace {

constexpr int shortSurvey = 24;
constexpr int watchedSurvey = 120;
constexpr int pauseAfterEditMs = 250;

} // namespace

FairnessSurvey::FairnessSurvey(MapSession& session)
    : m_session(session), m_browsing(session.document().newGesture()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseAfterEditMs);
    connect(&m_pause, &QTimer::timeout, this, &FairnessSurvey::startIfShort);
    connect(&m_job, &JobRunner::runningChanged, this, &FairnessSurvey::changed);
    connect(&session.document(), &MapDocument::puzzleChanged, this, &FairnessSurvey::followEdit);
    connect(&session.solver(), &SolveController::optionsChanged, this, &FairnessSurvey::followEdit);
    // A survey that nobody asked for gives way, and begins again when the tab is shown.
    connect(&session.jobs(), &JobGroup::frontChanged, this, [this](bool inFront) {
        if (!inFront && m_startedByItself && isRunning())
            clear();
        m_pause.start();
    });
    followEdit();
}

void FairnessSurvey::start() {
    if (!m_subject)
        return;
    clear();
    m_begun = true;
    m_startedByItself = false;
    m_job.start(
        [this, request = *m_subject](const Job& job) {
            survey(request, job);
            return true;
        },
        [this](bool) {
            m_finished = true;
            emit changed();
        });
}

void FairnessSurvey::cancel() {
    m_job.discard();
}

void FairnessSurvey::setWatched(bool watched) {
    m_watched = watched;
    m_pause.start();
}

void FairnessSurvey::setScans(bool scans) {
    m_scans = scans;
    followEdit();
}

int FairnessSurvey::labellings() const {
    return m_subject ? labellingCount(m_subject->board.boxes.size()) : 0;
}

int FairnessSurvey::plannedTrials() const {
    return std::min(labellings(), maxLabellings);
}

void FairnessSurvey::load(int trial) {
    m_session.document().editGrid(tr("Load labelling"), toGrid(m_trials[trial].request.board), m_browsing);
}

std::optional<int> FairnessSurvey::loadedTrial() const {
    for (int trial = 0; trial < std::ssize(m_trials); ++trial)
        if (m_trials[trial].request.board == m_session.document().board())
            return trial;
    return std::nullopt;
}

std::optional<Request> FairnessSurvey::subject() const {
    const MapDocument& document = m_session.document();
    const std::optional<Board>& board = document.board();
    if (!board || board->boxes.empty())
        return std::nullopt;
    const SolveOptions& options = m_session.solver().options();
    const Effort mostEffort =
        labellingCount(board->boxes.size()) > watchedSurvey ? Effort::Quick : Effort::Normal;
    return Request{.board = labellingsOf(*board, 1).front(),
                   .returnRule = m_session.returnRule(),
                   .scan = m_scans ? std::optional(options.scanOptions()) : std::nullopt,
                   .ranking = options.ranking,
                   .budget = {std::min(options.effort, mostEffort)}};
}

void FairnessSurvey::followEdit() {
    if (const std::optional<Request> now = subject(); now != m_subject) {
        m_subject = now;
        clear();
    }
    m_pause.start();
    emit changed();
}

void FairnessSurvey::clear() {
    m_begun = false;
    m_finished = false;
    m_trials.clear();
    m_bombs.clear();
    m_suggestions.clear();
    emit cleared();
    m_job.discard();
}

void FairnessSurvey::startIfShort() {
    const std::optional<Board>& board = m_session.document().board();
    const int most = m_watched ? watchedSurvey : board && board->hasLabels() ? shortSurvey : 0;
    if (m_begun || labellings() > most || !m_session.jobs().isInFront())
        return;
    start();
    m_startedByItself = true;
}

// Runs on the worker, and so touches the members only in what it posts.
void FairnessSurvey::survey(const Request& request, const Job& job) {
    const auto update = [this, &job](const auto& change) {
        job.post([this, change] {
            change();
            emit changed();
        });
    };
    // One core is left to the window and the live verdict.
    const RunnerOptions options{.threads = std::max(1, coreCount() - 1), .cancelled = &job.stopFlag()};
    checkMap(toGrid(request.board), {.everyLabelling = request}, options,
             [&](CheckStep step, const CheckReport& report) {
                 if (step == CheckStep::Labelling)
                     update([this, trial = report.labellings->back()] { m_trials.push_back(trial); });
                 else if (step == CheckStep::Bombs)
                     update([this, bombs = report.bombs] { m_bombs = bombs; });
                 else if (step == CheckStep::Suggestion)
                     update([this, suggestions = report.suggestions] { m_suggestions = suggestions; });
             });
}

} // namespace sokoscope
