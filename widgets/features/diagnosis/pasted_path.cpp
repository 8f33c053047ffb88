#include "features/diagnosis/pasted_path.h"

#include "analysis/diagnosis/reads.h"
#include "document/played_paths.h"

namespace sokoscope {

PastedPath::PastedPath(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::driveChanged, this, [this] {
        if (m_session.view().drive())
            m_shownLast = isShown();
        emit changed();
    });
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        read();
        if (m_drive && m_shownLast)
            m_session.view().replaceDrive(*m_drive, m_drive->length());
        emit changed();
    });
    connect(&session.solver(), &SolveController::scanOptionsChanged, this, [this] {
        const bool wasShown = isShown();
        read();
        if (m_drive && wasShown)
            m_session.view().replaceDrive(*m_drive, m_session.playhead().position());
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

void PastedPath::takeShownDrive() {
    const Drive* drive = m_session.view().drive();
    if (!drive || isShown())
        return;
    m_style.reset();
    m_scans = drive->recognition() != nullptr;
    setText(QString::fromStdString(drive->frames().path()));
}

bool PastedPath::isShown() const {
    return m_drive && isSameDrive(&*m_drive, m_session.view().drive());
}

void PastedPath::read() {
    m_drive.reset();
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
    m_drive = driveOn(m_session, DriveSource::Pasted, tr("Pasted path"), m_reading->path, routeSteps);
}

void PastedPath::show() {
    const bool wasShown = isShown();
    read();
    if (m_drive) {
        m_session.view().showDrive(*m_drive, m_drive->length());
    } else if (wasShown) {
        m_session.view().clearDrive();
    }
    emit changed();
}

} // namespace sokoscope
