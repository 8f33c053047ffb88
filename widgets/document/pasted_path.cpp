#include "document/pasted_path.h"

#include "analysis/design/labellings.h"
#include "analysis/diagnosis/reads.h"
#include "document/played_paths.h"
#include "formats/text_file.h"

namespace sokoscope {

PastedPath::PastedPath(MapSession& session) : m_session(session), m_import(session.part<MapImport>()) {
    connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
        if (m_session.view().playedPath()) {
            m_shownLast = isShown();
            m_justFailed = false;
        }
        emit changed();
    });
    const auto judgeAgain = [this] {
        read();
        if (m_played && m_shownLast)
            m_session.view().replacePath(*m_played, m_played->length());
        emit changed();
    };
    connect(&session.document(), &MapDocument::puzzleChanged, this, judgeAgain);
    connect(&m_import, &MapImport::readAnotherWay, this, [this] {
        if (m_shownLast)
            show();
        else
            emit changed();
    });
    connect(&m_import, &MapImport::sourceChanged, this, [this, judgeAgain] {
        if (m_imported && openImportedLog())
            return;
        search();
        judgeAgain();
    });
    connect(&session.solver(), &SolveController::playRulesChanged, this, [this] {
        const bool wasShown = isShown();
        read();
        if (m_played && wasShown)
            m_session.view().replacePath(*m_played, m_session.playhead().position());
        emit changed();
    });
    search();
}

void PastedPath::open(const QString& text) {
    m_choices = {.style = m_choices.style, .pattern = m_choices.pattern, .scans = m_choices.scans};
    m_text = withPlainLineEnds(text);
    m_imported = false;
    m_answer.reset();
    search();
    show();
}

void PastedPath::edit(const QString& text) {
    // What is typed letter by letter is meant for the board as it is shown, however its file was turned.
    if (m_text.isEmpty())
        m_choices.frame =
            text.size() == 1 && text.front().isLetter() && m_import.fileFrame().turn != Orientation::AsWritten
                ? std::optional(PathFrame{})
                : std::nullopt;
    m_choices.runIndex.reset();
    m_choices.logFrame.reset();
    m_text = text;
    m_imported = false;
    m_answer.reset();
    search();
    show();
}

void PastedPath::receive(const SolverAnswer& answer, const DuelOptions& options) {
    m_choices = {.style = options.pathStyle, .pattern = options.pathPattern, .scans = answer.scans};
    m_answer = answer;
    m_text = answer.output.trimmed();
    m_imported = false;
    search();
    read();
    if (m_played)
        m_session.view().replacePath(*m_played, m_played->length());
    m_justFailed = !m_played;
    emit changed();
}

bool PastedPath::openImportedLog() {
    const MapSource* source = m_import.source();
    const Expected<PathLog> log = source ? PathLog::ofText(source->text(), m_choices.pattern) : Failure{};
    if (!log || !log->isPlainlyPath())
        return false;
    m_text = source->text();
    m_imported = true;
    m_answer.reset();
    m_log = log;
    m_frames = distinctFrames(*source, m_session.document().readOptions());
    m_choices.runIndex.reset();
    read();
    if (m_runs.isEmpty())
        show();
    else
        chooseRun(static_cast<int>(m_runs.size()) - 1);
    return true;
}

void PastedPath::choose(const PathChoices& choices) {
    const bool searchesAgain = choices.pattern != m_choices.pattern;
    m_choices = choices;
    if (searchesAgain) {
        m_choices.runIndex.reset();
        search();
    }
    show();
}

void PastedPath::chooseRun(int index) {
    m_choices.runIndex = index;
    if (const MapSource* source = m_import.source(); source && m_imported) {
        ReadOptions options = m_session.document().readOptions();
        const int planned = mapIndexBefore(*source, m_runs.value(index).first);
        // If that map cannot be read, the run is judged on the one that is open.
        if (std::exchange(options.mapIndex, planned) != planned)
            (void)m_import.readAgain(options);
    }
    show();
}

void PastedPath::takeShownPath() {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || isShown())
        return;
    m_choices = {.frame = PathFrame{}, .scans = played->recognition() != nullptr};
    m_text = textOf(*played);
    edit(m_text);
}

bool PastedPath::isShown() const {
    return m_played && isSamePlayedPath(&*m_played, m_session.view().playedPath());
}

PathOptions PastedPath::options() const {
    return {m_answer ? m_answer->frame : m_import.fileFrame(), m_choices.style, m_choices.frame,
            m_choices.runIndex};
}

std::function<std::optional<Cause>()> PastedPath::otherFrameFinder() const {
    if (!isShown() || !m_log || m_choices.logFrame)
        return [] { return std::optional<Cause>(); };
    MapFile map = m_session.document().map();
    map.returnSetting.open = m_session.returnRule().open;
    return [frames = m_frames, map, log = *m_log, options = options(), failed = *m_reading] {
        return frameThatWorks(frames, map, log, options, failed);
    };
}

void PastedPath::search() {
    m_runs.clear();
    m_log = m_text.trimmed().isEmpty() ? Failure{} : PathLog::ofText(m_text, m_choices.pattern);
    const Expected<MapSource> inText =
        m_text.contains('\n') && !m_imported ? MapSource::ofText(m_text) : Failure{};
    const MapSource* imported = m_import.source();
    if (inText)
        m_frames = distinctFrames(*inText);
    else if (imported && imported->holdsFrames())
        m_frames = distinctFrames(*imported, m_session.document().readOptions());
    else
        m_frames.clear();
    if (m_choices.logFrame >= std::ssize(m_frames))
        m_choices.logFrame.reset();
}

QString PastedPath::nameOfPath() const {
    if (m_runs.size() > 1)
        return tr("Run %1 of %2").arg(m_reading->runIndex + 1).arg(m_runs.size());
    return m_answer ? tr("Your plan") : m_imported ? tr("The log's path") : tr("Pasted path");
}

void PastedPath::read() {
    m_played.reset();
    std::optional<Board> board = m_log ? judgedBoard(m_session) : std::nullopt;
    PathOptions asked = options();
    const LogFrame* frame = m_choices.logFrame ? &m_frames[*m_choices.logFrame] : nullptr;
    if (frame && board) {
        board = boardOfFrame(*frame, *board);
        asked.fileFrame = frame->fileFrame;
    }
    const bool dropsLabels = board && !frame && m_answer && m_answer->droppedLabels;
    if (dropsLabels)
        board = withoutLabels(*board);
    if (!m_log && m_answer && judgedBoard(m_session)) {
        // A solver that gave no path has got as far as the start, and Repair can go on from there.
        m_reading =
            PathReading{.notes = m_answer->trouble.isEmpty() ? QStringList{m_log.error()} : QStringList()};
        m_played = playOnMap(m_session, PathSource::Pasted, nameOfPath(), {});
        return;
    }
    if (!m_log || !board) {
        m_reading =
            m_log ? Failure{tr("The map has faults, so no path can be judged on it yet.")} : m_log.failure();
        return;
    }
    const ReturnRule returnRule = m_session.returnRuleOn(*board);
    m_runs = m_log->runs(*board, returnRule, asked);
    if (asked.runIndex >= m_runs.size())
        asked.runIndex = m_choices.runIndex = std::nullopt;
    m_reading = m_log->read(*board, returnRule, asked);
    if (!m_reading)
        return;
    const QString name = nameOfPath();
    if (frame || dropsLabels) {
        m_played = PlayedPath(PathSource::Pasted,
                              frame ? tr("%1, on frame %2").arg(name).arg(frame->index + 1) : name, *board,
                              m_reading->path, returnRule, {}, m_reading->legs);
        return;
    }
    GivenPath given = m_reading->given();
    if (readsLabels()) {
        const SolveOptions& rules = m_session.solver().options();
        const Reads reads =
            readsOf(given.playOn(*board, returnRule), rules.scanOptions(), rules.ranking.robot);
        given.routeSteps = reads.routeEnd;
        given.reads = reads.stops;
    }
    m_played = playOnMap(m_session, PathSource::Pasted, name, given);
}

void PastedPath::show() {
    const bool wasShown = isShown();
    read();
    if (m_played)
        m_session.view().showPath(*m_played, m_played->length());
    else if (wasShown)
        m_session.view().clearPath();
    m_justFailed = !m_reading.error().isEmpty();
    emit changed();
}

} // namespace sokoscope
