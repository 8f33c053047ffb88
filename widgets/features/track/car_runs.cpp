#include "features/track/car_runs.h"

#include "document/played_paths.h"
#include "features/track/car_plan.h"
#include "features/track/car_source.h"
#include "features/track/track_settings.h"
#include "text/cost_text.h"

namespace sokoscope {

CarRuns::CarRuns(MapSession& session)
    : m_session(session), m_source(session.part<CarSource>()), m_plan(session.part<CarPlan>()),
      m_setup(rememberedSetup()) {
    constexpr int pauseMs = 40;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &CarRuns::read);
    connect(&m_source, &CarSource::began, this, [this] {
        if (isShown())
            m_session.view().clearPath();
        m_plan.chooseAfresh();
        m_setup = rememberedSetup();
        m_report = {};
        m_played.reset();
        m_awaitsFirstRun = true;
        readAfresh();
        emit changed();
    });
    connect(&m_source, &CarSource::grew, this, &CarRuns::readSoon);
    connect(&m_plan, &CarPlan::changed, this, &CarRuns::readSoon);
    connect(&session.solver(), &SolveController::playRulesChanged, this, &CarRuns::readSoon);
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        m_report.found.runs.clear();
        m_played.reset();
        readAfresh();
        emit changed();
    });
    connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
        if (m_session.view().playedPath())
            m_wasShownLast = isShown();
    });
}

void CarRuns::setSetup(const TrackSetup& setup) {
    m_setup = setup;
    if (!m_source.isSimulated())
        remember(setup);
    readSoon();
    emit changed();
}

const LoggedRun* CarRuns::chosenRun() const {
    return m_runIndex < std::ssize(m_report.found.runs) ? &m_report.found.runs[m_runIndex] : nullptr;
}

bool CarRuns::isShown() const {
    return isSamePlayedPath(played(), m_session.view().playedPath());
}

TrackRequest CarRuns::request() const {
    const SolveOptions& options = m_session.solver().options();
    const MapDocument& document = m_session.document();
    TrackRequest request{.setup = m_setup,
                         .takesOtherMaps = true,
                         .overrides = {.returnOpen = m_session.returnRule().open},
                         .takesLoggedPlans = m_plan.takesLogged(),
                         .prefersLoggedPlans = true,
                         .robot = options.ranking.robot,
                         .follow = {.startZone = options.rules.startZone}};
    if (document.board())
        request.map = {document.map(), *document.board(), m_session.returnRule()};
    if (const PlayedPath* plan = m_plan.chosen())
        request.plan = givenPathOf(*plan);
    return request;
}

void CarRuns::readAfresh() {
    // The job that is dropped may still be using the old reader.
    m_job.discard();
    m_reader = std::make_shared<TrackReader>();
    readSoon();
}

void CarRuns::readSoon() {
    m_isStale = m_source.hasBegun();
    if (m_isStale && !m_job.isRunning() && !m_pause.isActive())
        m_pause.start();
}

void CarRuns::read() {
    m_isStale = false;
    if (!m_ownThread)
        m_ownThread.emplace();
    const TrackReader::Stream stream =
        m_source.isLive() ? TrackReader::Stream::Growing : TrackReader::Stream::Ended;
    m_job.start([reader = m_reader, bytes = m_source.bytes(), stream,
                 asked = request()](const Job& /*job*/) { return reader->read(bytes, stream, asked); },
                [this](TrackReport report) {
                    m_ownThread.reset();
                    take(std::move(report));
                    if (m_isStale)
                        readSoon();
                    emit changed();
                });
}

void CarRuns::take(TrackReport report) {
    ViewState& view = m_session.view();
    Playhead& head = view.playhead();
    const bool wasShown = isShown();
    // Whoever is at the end of the last run is watching the car, and whoever is not has scrubbed back.
    const bool watches = m_runIndex + 1 >= std::ssize(m_report.found.runs) &&
                         (!wasShown || head.animatedPosition() >= head.length());
    const double seconds = wasShown ? m_played->runSecondsAt(head.animatedPosition()) : 0;
    m_report = std::move(report);
    if (m_source.isLive() && (m_report.isFull || m_report.found.hasMoreRuns)) {
        emit m_source.troubled(recordingIsFullText());
        m_source.stop();
    }
    const int last = static_cast<int>(m_report.found.runs.size()) - 1;
    m_runIndex = std::max(0, watches ? last : std::min(m_runIndex, last));
    play();

    if (!m_played) {
        m_awaitsFirstRun |= wasShown;
        if (wasShown)
            view.clearPath();
    } else if (std::exchange(m_awaitsFirstRun, false)) {
        showRun(m_runIndex);
        emit firstShown();
    } else if (wasShown || (m_wasShownLast && !view.playedPath())) {
        const Timeline line = m_played->timeline(view.robot());
        const double position = watches ? line.length : line.positionAt(seconds);
        const bool wasPlaying = head.isPlaying();
        if (!isShown())
            view.replacePath(*m_played, static_cast<int>(std::ceil(position)));
        view.growRun(*m_played, position);
        if (wasPlaying && !head.isPlaying() && position < line.length)
            head.play();
    }
}

void CarRuns::play() {
    const LoggedRun* chosen = chosenRun();
    if (!chosen) {
        m_played.reset();
        return;
    }
    const CarRun& run = *chosen->run;
    const GivenPath& path = run.driven.path;
    // While the path stays the same, so do its frames, and no panel begins its work again.
    if (!m_played || m_played->frames().path() != path.letters || m_played->frames().legs() != path.legs ||
        m_played->frames().start() != run.setting.start ||
        m_played->frames().returnRule() != run.setting.returnRule)
        m_played = PlayedPath(PathSource::Car, {}, run.setting.start, path.letters, run.setting.returnRule,
                              {}, path.legs);
    m_played->setRun(chosen->run,
                     tr("Car's run %1, %2").arg(m_runIndex + 1).arg(secondsText(run.driveSeconds())));
}

void CarRuns::showRun(int index) {
    m_runIndex = index;
    play();
    if (!m_played)
        return;
    const CarRun& run = *m_played->run();
    const std::optional<Departure>& departure = run.following.departure;
    const bool isLive = m_source.isLive() && index + 1 == std::ssize(m_report.found.runs);
    m_session.view().showPath(*m_played);
    showSeconds(departure && !isLive ? departure->until : run.poses.back().seconds);
    emit changed();
}

void CarRuns::showSeconds(double seconds) {
    if (!m_played)
        return;
    if (!isShown())
        m_session.view().showPath(*m_played);
    m_session.playhead().seekExactly(m_session.playhead().timeline().positionAt(seconds));
}

} // namespace sokoscope
