#include "text/diagnosis/remarks.h"

#include "planner/labels.h"
#include "text/contest_text.h"
#include "text/cost_text.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

constexpr int spoiledLabellingsListed = 12;

class RemarkWriter {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::RemarkWriter)

public:
    RemarkWriter(const Frames& frames, const RobotProfile& robot) : m_frames(frames), m_robot(robot) {}

    void addVerdict(const std::optional<Reads>& reads) {
        const Replay& outcome = m_frames.outcome();
        if (reads && reads->complete && outcome.fault == PathFault::Incomplete && outcome.delivered == 0)
            add(PathRemarkKind::Success,
                tr("This is a complete recognition route (%1). It delivers nothing.")
                    .arg(costText(outcome.cost, m_robot)),
                m_frames.lastStep());
        else
            add(outcome.fault ? PathRemarkKind::Failure : PathRemarkKind::Success,
                verdictText(m_frames, m_robot), faultStep(m_frames), verdictCells(m_frames));
    }

    /// Of a drive that is over, and has left boxes.
    void addScore(const ContestRules& rules, const Winnability& winnability) {
        const Board& end = m_frames.end();
        const std::optional<Cell>& home = m_frames.returnRule().home;
        const bool isLost = winnability.firstLost.has_value();
        const bool isOver = home ? end.car == *home && (isLost || m_frames.outcome().delivered > 0) : isLost;
        if (isOver && m_frames.outcome().fault == PathFault::Incomplete)
            add(PathRemarkKind::Warning,
                scoreText(m_frames.outcome().cost, m_frames.boxesLeft(), end.boxes.size(), m_robot, rules),
                m_frames.lastStep(), end.boxCells());
    }

    void addStartZoneReads(const Bitboard& startZone) {
        for (const Stop& stop : readsFrom(m_frames, startZone)) {
            const Cell car = m_frames.at(stop.step).car;
            add(PathRemarkKind::Warning,
                tr("At step %1 the car reads %2 from %3, in the start zone. Standing there gives the level "
                   "up.")
                    .arg(QString::number(stop.step), targetText(stop.kind, stop.number), cellText(car)),
                stop.step, {car});
        }
    }

    void addTime() {
        if (!m_robot.isMecanum() || m_frames.illegalEvent() || m_frames.lastStep() == 0)
            return;
        add(PathRemarkKind::Note, tr("Time: %1.").arg(splitText(m_frames.outcome().cost.split(m_robot))));
        const auto slanted = std::ranges::find_if(m_frames.legs(), &Leg::isSlanted);
        if (m_robot.kind == RobotKind::MecanumGrid && slanted != m_frames.legs().end())
            add(PathRemarkKind::Warning,
                tr("This robot keeps to rows and columns, but the leg from %1 to %2 is slanted.")
                    .arg(cellText(slanted->from), cellText(slanted->to)),
                slanted->firstStep, {slanted->from, slanted->to});
    }

    void addWinnability(const Winnability& winnability) {
        if (!winnability.firstLost) {
            if (winnability.winnable && !m_frames.end().allDelivered())
                add(PathRemarkKind::Note,
                    tr("Nothing is lost yet: after step %1 every box can still be delivered.")
                        .arg(m_frames.lastStep()),
                    m_frames.lastStep());
            return;
        }
        const FirstLostStep& firstLost = *winnability.firstLost;
        add(PathRemarkKind::Lost, describe(firstLost, m_frames), firstLost.step, firstLost.reason.cells);
        if (const std::optional<LostPosition>& plain = firstLost.plainAt)
            add(PathRemarkKind::Note,
                tr("It is plain to see after step %1. %2")
                    .arg(plain->step)
                    .arg(describe(plain->reason, m_frames.boardAt(plain->step))),
                plain->step, plain->reason.cells);
        if (!firstLost.exact)
            add(PathRemarkKind::Note,
                tr("It may have been lost earlier: the position before could not be decided "
                   "at this effort."));
    }

    void addCause(const Cause& cause) {
        remarks.append({PathRemarkKind::Cause,
                        describe(cause),
                        {},
                        cause.frame ? cause.frame->differing : Bitboard(),
                        Demonstration{cause.frame ? tr("On frame %1").arg(cause.frame->index + 1)
                                                  : tr("As it was meant"),
                                      cause.board,
                                      {cause.path}}});
    }

    void addReads(const Reads& reads) {
        const Reason unread = reasonNaming({}, m_frames.end(), reads.unreadBoxes, reads.unreadExits);
        const QString targets = targetsText(m_frames.end(), reads.unreadBoxes, reads.unreadExits);
        if (targets.isEmpty())
            add(PathRemarkKind::Note, tr("Every box and exit is read."), reads.routeEnd);
        else if (reads.complete)
            add(PathRemarkKind::Note, tr("Never read, which is an allowed skip: %1.").arg(targets),
                m_frames.lastStep(), unread.cells);
        else
            add(PathRemarkKind::Warning, tr("Never read: %1.").arg(targets), m_frames.lastStep(),
                unread.cells);
    }

    void addLabellings(const LabellingAudit& audit) {
        const qsizetype spoiled = std::ssize(audit.spoiled);
        if (spoiled > 0)
            add(PathRemarkKind::Warning,
                tr("The route spoils %1 of the %2 labellings checked.").arg(spoiled).arg(audit.checked));
        else if (audit.undecided == 0)
            add(PathRemarkKind::Note,
                tr("The route spoils no labelling (%1 of %2 checked).").arg(audit.checked).arg(audit.total));
        if (audit.undecided > 0)
            add(PathRemarkKind::Note, tr("Labellings that could not be decided at this effort: %1 of %2.")
                                          .arg(audit.undecided)
                                          .arg(audit.checked));
        if (audit.cutShort)
            add(PathRemarkKind::Note,
                tr("The check was cut short after %1 of %2 labellings.").arg(audit.checked).arg(audit.total));
        for (qsizetype index = 0; index < std::min<qsizetype>(spoiled, spoiledLabellingsListed); ++index) {
            const auto& [start, step] = audit.spoiled[index];
            const Grid grid = toGrid(start);
            const QString exits = labelList(grid, TargetKind::Exit);
            remarks.append({PathRemarkKind::Warning,
                            tr("With box labels %1 and exit labels %2, step %3 loses a solvable map.")
                                .arg(labelList(grid, TargetKind::Box), exits, QString::number(step)),
                            step,
                            {},
                            Demonstration{tr("With exit labels %1").arg(exits),
                                          start,
                                          {m_frames.path(), 0, m_frames.legs()},
                                          step}});
        }
    }

    void addWaste(const WasteReport& report) {
        const PathCost& theirs = m_frames.outcome().cost;
        if (report.wastes.empty()) {
            add(PathRemarkKind::Note, m_robot.isMecanum() ? tr("The planner finds no way to save time.")
                                                          : tr("The planner finds no way to save a turn."));
            return;
        }
        const Waste all{.turns = theirs.turns - report.ours.cost.turns,
                        .milliseconds =
                            theirs.milliseconds(m_robot) - report.ours.cost.milliseconds(m_robot)};
        remarks.append({PathRemarkKind::Note,
                        (m_frames.recognitionEnd() > 0
                             ? tr("The planner saves %1 after the same route: the whole path then takes %2.")
                         : m_frames.start().hasLabels()
                             ? tr("The planner saves %1: with the labels known, its plan takes %2.")
                             : tr("The planner saves %1: its plan takes %2."))
                            .arg(lossText(all, m_robot), costText(report.ours.cost, m_robot)),
                        {},
                        {},
                        Demonstration{tr("Improved"), m_frames.start(), report.ours.path}});
        for (const Waste& waste : report.wastes) {
            Bitboard cells;
            for (int step = waste.firstStep; step <= waste.lastStep; ++step)
                cells.set(m_frames.at(step).car);
            const QString text =
                waste.firstStep == waste.lastStep
                    ? tr("Step %1 wastes %2.").arg(waste.firstStep)
                    : tr("Steps %1 to %2 waste %3.").arg(waste.firstStep).arg(waste.lastStep);
            remarks.append({PathRemarkKind::Waste, text.arg(lossText(waste, m_robot)), waste.firstStep, cells,
                            Demonstration{tr("Improved from step %1").arg(waste.firstStep), m_frames.start(),
                                          waste.betterPath, waste.firstStep - 1}});
        }
    }

    void add(PathRemarkKind kind, const QString& text, std::optional<int> step = {},
             const Bitboard& cells = {}) {
        remarks.append({kind, text, step, cells});
    }

    QList<PathRemark> remarks;

private:
    const Frames& m_frames;
    const RobotProfile& m_robot;
};

} // namespace

QList<PathRemark> remarksOn(const Frames& frames, const Diagnosis& diagnosis, const RobotProfile& robot,
                            const std::optional<ContestRules>& contest) {
    RemarkWriter writer(frames, robot);
    writer.addVerdict(diagnosis.reads);
    if (contest) {
        writer.addScore(*contest, diagnosis.winnability);
        writer.addStartZoneReads(contest->startZone);
    }
    if (diagnosis.rescan)
        writer.add(PathRemarkKind::Warning, describe(*diagnosis.rescan, frames.start()), 0,
                   diagnosis.rescan->cells);
    writer.addWinnability(diagnosis.winnability);
    for (const Cause& cause : diagnosis.causes)
        writer.addCause(cause);
    writer.addTime();
    if (diagnosis.reads)
        writer.addReads(*diagnosis.reads);
    if (diagnosis.labellings)
        writer.addLabellings(*diagnosis.labellings);
    if (diagnosis.waste)
        writer.addWaste(*diagnosis.waste);
    return std::move(writer.remarks);
}

QString lossText(const Waste& waste, const RobotProfile& robot) {
    return robot.isMecanum() ? secondsText(static_cast<double>(waste.milliseconds) / 1000)
                             : turnsText(waste.turns);
}

QString describe(const FirstLostStep& firstLost, const Frames& frames) {
    const QString reason = describe(firstLost.reason, frames.boardAt(firstLost.step));
    if (firstLost.step == 0)
        return RemarkWriter::tr("The map cannot be solved, by any path. %1").arg(reason);
    return RemarkWriter::tr("The map is already lost at step %1. %2").arg(firstLost.step).arg(reason);
}

QString describe(const Cause& cause) {
    const OtherFrame frame = cause.frame.value_or(OtherFrame{});
    switch (cause.code) {
    case CauseCode::SwappedAxes:
        return RemarkWriter::tr(
            "Likely cause: rows and columns are swapped. With them swapped back, the path works.");
    case CauseCode::FlippedRows:
        return RemarkWriter::tr(
            "Likely cause: rows are counted from the bottom. With up and down swapped, the path works.");
    case CauseCode::OtherStart:
        return RemarkWriter::tr("Likely cause: another start cell. The path works from %1.")
            .arg(cellText(cause.cell));
    case CauseCode::BeforeRecognition:
        return RemarkWriter::tr(
                   "Likely cause: it was planned on the board as it was before recognition. What follows "
                   "step %1 works on the start map, from %2.")
            .arg(cause.step)
            .arg(cellText(cause.cell));
    case CauseCode::AfterRecognition:
        return RemarkWriter::
            tr("Likely cause: it was planned on the board as recognition leaves it. It works there, from %1.")
                .arg(cellText(cause.cell));
    case CauseCode::OtherFrame:
        return (frame.differing.any()
                    ? RemarkWriter::tr("Likely cause: the camera saw another map. The path works on frame "
                                       "%2, in line %3, which differs at %1.")
                          .arg(cellsText(frame.differing))
                    : RemarkWriter::tr("Likely cause: it was planned on another map. The path works on frame "
                                       "%1, in line %2."))
            .arg(frame.index + 1)
            .arg(frame.line);
    case CauseCode::LabelsIgnored: break;
    }
    return RemarkWriter::tr(
        "Likely cause: the labels are ignored. The path works if any box may go to any exit.");
}

QString describe(const Completion& repaired, const RobotProfile& robot) {
    return (repaired.wins ? RemarkWriter::tr("Repaired after step %1: %2.")
                          : RemarkWriter::tr("Repaired after step %1: %2. No way home was found."))
        .arg(repaired.kept)
        .arg(costText(repaired.cost, robot));
}

QString bestScoreText(const Completion& best, int boxes, const RobotProfile& robot,
                      const ContestRules& rules) {
    return RemarkWriter::tr("If the car goes on from step %1, this is the best that it can still get.\n%2")
        .arg(QString::number(best.kept), scoreText(best.cost, best.givenUp, boxes, robot, rules));
}

QString codeOf(CauseCode code) {
    constexpr std::array codes{"swapped_axes",      "flipped_rows",   "other_start", "before_recognition",
                               "after_recognition", "labels_ignored", "other_frame"};
    return codes[static_cast<std::size_t>(code)];
}

} // namespace sokoscope
