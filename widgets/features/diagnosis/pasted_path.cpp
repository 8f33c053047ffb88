#include "features/diagnosis/pasted_path.h"

#include "analysis/diagnosis/reads.h"
#include "document/played_paths.h"

namespace sokoscope {

PastedPath::PastedPath(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
        if (m_session.view().playedPath())
            m_shownLast = isShown();
        emit changed();
    });
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        read();
        if (m_played && m_shownLast)
            m_session.view().replacePath(*m_played, m_played->length());
        emit changed();
    });
    connect(&session.solver(), &SolveController::scanOptionsChanged, this, [this] {
        const bool wasShown = isShown();
        read();
        if (m_played && wasShown)
            m_session.view().replacePath(*m_played, m_session.playhead().position());
        emit changed();
    });
}

void PastedPath::setText(const QString& text) {
    m_text = text;
    show();
}

void PastedPath::setStyle(std::optional<PathStyle> style) {
    m_style = style;
    show();
}

void PastedPath::setScans(bool scans) {
    m_scans = scans;
    show();
}

void PastedPath::takeShownPath() {
    const PlayedPath* played = m_session.view().playedPath();
    if (!played || isShown())
        return;
    m_style.reset();
    m_scans = played->recognition() != nullptr;
    setText(QString::fromStdString(played->frames().path()));
}

bool PastedPath::isShown() const {
    return m_played && isSamePlayedPath(&*m_played, m_session.view().playedPath());
}

void PastedPath::read() {
    m_played.reset();
    const std::optional<Board> board = judgedBoard(m_session);
    const ReturnRule returnRule = m_session.document().returnRule();
    if (m_text.trimmed().isEmpty())
        m_reading = Failure{};
    else if (!board)
        m_reading = Failure{tr("The map has faults, so no path can be judged on it yet.")};
    else
        m_reading = readPath(m_text, *board, returnRule, m_style);
    if (!m_reading || !board)
        return;
    const int routeSteps =
        m_scans
            ? readsOf(Frames(*board, m_reading->path, returnRule), m_session.solver().options().scan).routeEnd
            : 0;
    m_played = playOnMap(m_session, PathSource::Pasted, tr("Pasted path"), m_reading->path, routeSteps);
}

void PastedPath::show() {
    const bool wasShown = isShown();
    read();
    if (m_played) {
        m_session.view().showPath(*m_played, m_played->length());
    } else if (wasShown) {
        m_session.view().clearPath();
    }
    emit changed();
}

} // namespace sokoscope
