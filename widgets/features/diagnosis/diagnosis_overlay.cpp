#include "features/diagnosis/diagnosis_overlay.h"

#include "canvas/overlay_drawing.h"
#include "features/diagnosis/diagnoser.h"
#include "planner/board_facts.h"
#include "planner/mission.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

class DiagnosisOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::DiagnosisOverlay)

public:
    explicit DiagnosisOverlay(MapSession& session)
        : m_session(session), m_diagnoser(session.part<Diagnoser>()) {
        connect(&m_diagnoser, &Diagnoser::changed, this, &Overlay::changed);
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const PlayedPath* played = m_session.shownPath();
        const Solved* solved = m_session.view().solved();
        const Diagnosis& diagnosis = m_diagnoser.diagnosis();
        // The contest's overlay marks the boxes that such a drive leaves.
        if (played && played->givenUp().any())
            return;
        if (solved && solved->result.status == Status::Unsolvable && solved->result.reason &&
            !solved->request.isNarrowed() && (!played || played->source() == PathSource::Planner)) {
            const Result& result = solved->result;
            const Board& board = reasonBoard(solved->request, result);
            drawDeadCells(drawing, theme, *result.reason, board);
            drawProof(drawing, theme, *result.reason, board, nameOf(result.reason->code));
            return;
        }
        if (!played)
            return;
        if (diagnosis.waste)
            drawWaste(drawing, theme, played->frames(), *diagnosis.waste);
        if (played->frames().illegalEvent())
            drawIllegalStep(drawing, theme, played->frames());
        if (diagnosis.winnability.firstLost)
            drawLostStep(drawing, theme, played->frames(), *diagnosis.winnability.firstLost);
        if (diagnosis.reads && !diagnosis.reads->complete) {
            const Board board = played->frames().boardAt(m_session.playhead().position());
            for (const Cell cell :
                 reasonNaming({}, board, diagnosis.reads->unreadBoxes, diagnosis.reads->unreadExits).cells)
                drawing.badge(aboveCell(cell), tr("unread"), theme.warning, tr("Never read"));
        }
    }

    /// For a dead box, every cell from which it could never be delivered.
    static void drawDeadCells(Drawing& drawing, const Theme& theme, const Reason& reason,
                              const Board& board) {
        for (int box = 0; box < board.boxes.size(); ++box)
            if (reason.code == ReasonCode::DeadBox && reason.boxes[box])
                drawing.hatching(deadCells(board, box), withAlpha(theme.warning, 0.6),
                                 tr("No way to an exit from here"));
    }

    static void drawProof(Drawing& drawing, const Theme& theme, const Reason& reason, const Board& board,
                          const QString& caption) {
        drawing.region(reason.cells, theme.warning, tr("Deadlock"));
        const Bitboard boxes = reason.cells & board.boxCells();
        const Cell anchor = boxes.any()          ? boxes.first()
                            : reason.cells.any() ? reason.cells.first()
                                                 : board.car;
        // A long caption would run off the board beside the border.
        const double margin = std::min(2 * cellSize, board.width * cellSize / 2);
        const int side = board.car.y() > anchor.y() ? -1 : 1;
        drawing.badge({std::clamp(cellCentre(anchor).x(), margin, board.width * cellSize - margin),
                       cellCentre(anchor).y() + side * cellSize * 0.76},
                      caption, theme.warning, tr("Deadlock"));
    }

    void drawLostStep(Drawing& drawing, const Theme& theme, const Frames& frames,
                      const FirstLostStep& firstLost) const {
        if (m_session.playhead().position() == firstLost.step)
            drawDeadCells(drawing, theme, firstLost.reason, frames.boardAt(firstLost.step));
        if (m_session.playhead().position() >= firstLost.step) {
            const QString rule = nameOf(firstLost.reason.code);
            drawProof(drawing, theme, firstLost.reason, frames.boardAt(firstLost.step),
                      firstLost.step == 0 ? rule : tr("Lost at step %1: %2").arg(firstLost.step).arg(rule));
        } else {
            drawing.badge(aboveCell(frames.at(firstLost.step).car), tr("step %1").arg(firstLost.step),
                          theme.warning, tr("Step that loses the map"));
        }
    }

    void drawIllegalStep(Drawing& drawing, const Theme& theme, const Frames& frames) const {
        const Cell car = frames.end().car;
        const std::optional<Step> step = Step::of(frames.path()[frames.lastStep()]);
        const std::optional<Leg> leg = frames.slantAt(frames.lastStep() + 1);
        const Cell next = leg ? leg->to : step ? car + step->direction : car;
        const double start = leg ? 0 : 0.35;
        if (m_session.playhead().position() >= frames.lastStep()) {
            drawing.region(verdictCells(frames), theme.danger, tr("Illegal step"));
            drawing.hatching(verdictCells(frames), theme.danger, {});
            drawing.arrow({(cellCentre(car) * (1 - start) + cellCentre(next) * start), cellCentre(next)},
                          theme.danger, 6, Qt::SolidLine, {}, 6);
        }
        const bool goesDown = step && step->direction == Direction::Down;
        drawing.badge(goesDown ? aboveCell(car) : belowCell(car), tr("✕ step %1").arg(frames.lastStep() + 1),
                      theme.danger, tr("Illegal step"));
    }

    void drawWaste(Drawing& drawing, const Theme& theme, const Frames& frames,
                   const WasteReport& report) const {
        const Chapter* chapter = m_session.view().chapter();
        for (const Waste& waste : report.wastes) {
            if (!chapter || waste.lastStep <= chapter->from || waste.firstStep > chapter->to + 1)
                continue;
            Bitboard cells;
            for (int step = waste.firstStep; step <= waste.lastStep; ++step)
                cells.set(frames.at(step).car);
            drawing.region(cells, withAlpha(theme.warning, 0.7),
                           m_session.view().robot().isMecanum() ? tr("Wasted time") : tr("Wasted turns"),
                           Qt::DotLine);
            drawing.badge(aboveCell(frames.at((waste.firstStep + waste.lastStep) / 2).car),
                          '+' + lossText(waste, m_session.view().robot()), theme.warning);
        }
    }

    MapSession& m_session;
    const Diagnoser& m_diagnoser;
};

} // namespace

OverlayKind diagnosisOverlay() {
    return {"diagnosis",
            DiagnosisOverlay::tr("Diagnosis"),
            DiagnosisOverlay::tr("Mark the illegal step, the deadlock, unread targets and wasted turns"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<DiagnosisOverlay>};
}

} // namespace sokoscope
