#include "features/diagnosis/diagnoser.h"

#include "document/played_paths.h"
#include "features/diagnosis/pasted_path.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

/// One thread, so that a diagnosis never starves a solve.
RunnerOptions diagnosisRunner(const Job& job) {
    return {.threads = 1, .cancelled = &job.stopFlag()};
}

} // namespace

Diagnoser::Diagnoser(MapSession& session) : m_session(session) {
    connect(&session.view(), &ViewState::driveChanged, this, &Diagnoser::restart);
    connect(&session.view(), &ViewState::solvedChanged, this, [this] { take(m_diagnosis); });
    for (JobRunner* runner : {&m_job, &m_repairJob})
        connect(runner, &JobRunner::runningChanged, this, &Diagnoser::changed);
    restart();
}

DiagnosisOptions Diagnoser::optionsFor(const Drive& drive) {
    const SolveOptions& options = m_session.solver().options();
    DiagnosisOptions chosen{.budget = {options.effort}};
    if (const PastedPath& pasted = m_session.part<PastedPath>(); pasted.isShown()) {
        chosen.trialStyle = trialStyleFor(pasted.reading()->style, !pasted.style());
        chosen.scan = pasted.scans() ? std::optional(options.scan) : std::nullopt;
    }
    if (drive.recognition())
        chosen.scan = options.scan;
    return chosen;
}

void Diagnoser::restart() {
    m_diagnosis = {};
    m_remarks.clear();
    m_job.discard();
    m_repairJob.discard();
    const Drive* drive = m_session.view().drive();
    if (!drive) {
        take({});
        return;
    }
    const DiagnosisOptions options = optionsFor(*drive);
    take({.reads = options.scan ? std::optional(readsOf(drive->frames(), *options.scan)) : std::nullopt});

    // The planner's own plans need no second opinion, and a drive by hand is not over.
    const bool inFull = drive->source() == DriveSource::Pasted || drive->source() == DriveSource::Candidate ||
                        (drive->source() == DriveSource::Hand && drive->frames().end().allDelivered());
    if (!inFull && drive->frames().end().allDelivered())
        return;
    const auto work = [this, drive = *drive, options, inFull, known = m_diagnosis](const Job& job) {
        SolveRunner runner(diagnosisRunner(job));
        const Host host = runner.host(options.budget.effort);
        if (!inFull)
            return Diagnosis{.outlook = outlookOf(drive.frames(), options.budget, host),
                             .reads = known.reads};
        return diagnose(drive.frames(), options, host,
                        [&](const Diagnosis& soFar) { job.post([this, soFar] { take(soFar); }); });
    };
    m_job.start(work, [this](const Diagnosis& diagnosis) { take(diagnosis); });
}

void Diagnoser::take(const Diagnosis& diagnosis) {
    m_diagnosis = diagnosis;
    const Drive* drive = m_session.view().drive();
    m_remarks = drive ? remarksOn(drive->frames(), diagnosis) : QList<PathRemark>();

    const Solved* solved = m_session.view().solved();
    if (solved && solved->result.reason && (!drive || drive->source() == DriveSource::Planner)) {
        const Result& result = solved->result;
        const QString why = reasonText(solved->request, result);
        m_remarks = {{result.status == Status::Unsolvable ? PathRemarkKind::Doom : PathRemarkKind::Warning,
                      tr("%1. %2", "a status, then its reason").arg(nameOf(result.status), why),
                      drive ? std::optional(drive->length()) : std::nullopt, result.reason->cells}};
    }

    std::vector<TimelineMark> marks;
    for (const PathRemark& remark : std::as_const(m_remarks))
        if (remark.step && (remark.kind == PathRemarkKind::Doom || remark.kind == PathRemarkKind::Waste))
            marks.push_back({*remark.step,
                             remark.kind == PathRemarkKind::Doom ? MarkKind::Warning : MarkKind::Note,
                             remark.text});
    m_session.playhead().setExtraMarks("diagnosis", std::move(marks));
    emit changed();
}

bool Diagnoser::canRepair() const {
    const Drive* drive = m_session.view().drive();
    const std::optional<Doom>& doom = m_diagnosis.outlook.doom;
    return drive && drive->frames().outcome().fault && !(doom && doom->step == 0) && !m_diagnosis.rescan &&
           !m_repairJob.isRunning();
}

void Diagnoser::repair() {
    const Drive* drive = m_session.view().drive();
    if (!drive || !canRepair())
        return;
    const auto work = [drive = *drive, options = m_session.solver().options()](const Job& job) {
        SolveRunner runner(diagnosisRunner(job));
        const Budget budget{options.effort};
        const Host host = runner.host(budget.effort);
        return sokoscope::repair(drive.frames(), outlookOf(drive.frames(), budget, host), options.ranking,
                                 budget, host);
    };
    m_repairJob.start(work, [this, route = routeStepsOf(*drive),
                             start = drive->frames().start()](const std::optional<Completion>& repaired) {
        if (repaired) {
            const QString name = tr("Repaired after step %1").arg(repaired->kept);
            m_session.view().showDrive(start == judgedBoard(m_session)
                                           ? driveOn(m_session, DriveSource::Candidate, name, repaired->path,
                                                     route <= repaired->kept ? route : 0)
                                           : Drive(DriveSource::Candidate, name, start, repaired->path,
                                                   m_session.document().returnRule()),
                                       repaired->kept);
        }
        emit repairEnded(repaired ? describe(*repaired) : tr("No repair was found."));
    });
}

void Diagnoser::reveal(const PathRemark& remark) {
    if (remark.step && m_session.view().drive())
        m_session.playhead().seek(*remark.step);
    m_session.view().setSpotlight(remark.cells);
}

void Diagnoser::demonstrate(const Demonstration& demonstration) {
    const Drive* shown = m_session.view().drive();
    // A better plan keeps the route that it begins with.
    std::optional<Recognition> route;
    if (shown && shown->recognition() && demonstration.start == shown->frames().start() &&
        demonstration.path.starts_with(shown->recognition()->path.view()))
        route = *shown->recognition();
    m_session.view().showDrive({DriveSource::Candidate, demonstration.name, demonstration.start,
                                demonstration.path, m_session.document().returnRule(), route},
                               demonstration.step);
}

} // namespace sokoscope
