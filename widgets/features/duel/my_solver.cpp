#include "features/duel/my_solver.h"

#include "document/pasted_path.h"
#include "text/diagnosis/remarks.h"
#include "text/messages.h"

namespace sokoscope {

MySolver::MySolver(MapSession& session) : m_session(session) {
    constexpr int pauseAfterEditMs = 300;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseAfterEditMs);
    connect(&m_pause, &QTimer::timeout, this, [this] { start(false); });
    connect(&session.document(), &MapDocument::puzzleChanged, this, [this] {
        cancel();
        if (m_followsEdits)
            m_pause.start();
    });
}

void MySolver::run(const DuelOptions& options) {
    m_options = options;
    m_options.game = DuelGame::Sokoban;
    m_options.series = {};
    start(true);
}

void MySolver::setFollowsEdits(bool follows) {
    m_pause.stop();
    if (std::exchange(m_followsEdits, follows) != follows)
        emit followsEditsChanged(follows);
}

void MySolver::start(bool asked) {
    if (!m_session.document().board()) {
        emit finished(tr("The map has faults, so your solver was not run."), true);
        return;
    }
    m_job.start(
        [map = m_session.document().map(), options = m_options](const Job& job) {
            DuelOptions running = options;
            running.runner.cancelled = &job.stopFlag();
            return askSolver(map, running);
        },
        [this, asked](const Expected<SolverAnswer>& answer) { take(answer, asked); });
    emit started();
}

void MySolver::take(const Expected<SolverAnswer>& answer, bool asked) {
    if (!answer) {
        setFollowsEdits(false);
        emit finished(answer.error(), true);
        return;
    }
    auto& pasted = m_session.part<PastedPath>();
    pasted.receive(*answer, m_options);
    if (asked) {
        pasted.show();
        emit pasted.findingsWanted();
        emit pasted.textWanted();
    }
    PathRemark verdict{PathRemarkKind::Failure,
                       answer->trouble.isEmpty() ? pasted.reading().error() : answer->trouble};
    if (verdict.text.isEmpty() && pasted.isShown()) {
        const Frames& frames = m_session.view().playedPath()->frames();
        Diagnosis diagnosis;
        if (answer->scans)
            diagnosis.reads =
                readsOf(frames, m_session.solver().options().scanOptions(), m_session.view().robot());
        verdict = remarksOn(frames, diagnosis, m_session.view().robot()).first();
    }
    if (answer->droppedLabels)
        verdict.text = paragraph(
            {verdict.text, tr("It was not given the labels, so it is judged without them. The duel's "
                              "options can give them.")});
    emit finished(tr("Your solver: %1").arg(verdict.text), verdict.kind != PathRemarkKind::Success);
}

} // namespace sokoscope
