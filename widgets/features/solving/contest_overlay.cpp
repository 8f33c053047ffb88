#include "features/solving/contest_overlay.h"

#include "analysis/diagnosis/reads.h"
#include "canvas/overlay_drawing.h"
#include "document/played_paths.h"

namespace sokoscope {

namespace {

class ContestOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(ContestOverlay)

public:
    explicit ContestOverlay(MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const SolveOptions& options = m_session.solver().options();
        if (!options.contest)
            return;
        const Bitboard zone = options.rules.startZone & m_session.document().grid().interior();
        drawing.region(zone, theme.good, tr("Start zone"), Qt::DashLine);
        const PlayedPath* played = m_session.shownPath();
        if (!played)
            return;
        const Frames& frames = played->frames();
        Bitboard readFrom;
        for (const Stop& stop : readsFrom(frames, zone))
            readFrom.set(frames.at(stop.step).car);
        drawing.hatching(readFrom, theme.danger, tr("Read from the start zone"));

        const Board board = frames.boardAt(m_session.playhead().position());
        for (int box = 0; box < board.boxes.size(); ++box) {
            if (!played->givenUp()[box])
                continue;
            const Cell cell = board.boxes[box].cell;
            drawing.hatching({cell}, theme.danger, tr("Given up"));
            drawing.badge(aboveCell(cell), tr("+%1 s").arg(options.rules.boxLeftMs / 1000.0), theme.danger);
        }
    }

    MapSession& m_session;
};

} // namespace

OverlayKind contestOverlay() {
    return {"contest",
            ContestOverlay::tr("Contest"),
            ContestOverlay::tr("Under contest rules: the start zone, and the boxes that are given up"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<ContestOverlay>};
}

} // namespace sokoscope
