#include "features/diagnosis/frames_overlay.h"

#include "canvas/overlay_drawing.h"
#include "document/pasted_path.h"

namespace sokoscope {

namespace {

class FramesOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::FramesOverlay)

public:
    explicit FramesOverlay(MapSession& session) : m_session(session) {
        connect(&session.part<PastedPath>(), &PastedPath::changed, this, [this] { compare(); });
        compare();
    }

private:
    void compare() {
        const PastedPath& pasted = m_session.part<PastedPath>();
        const std::optional<int> chosen = pasted.choices().logFrame;
        m_cells = {};
        for (int place = 0; place < std::ssize(pasted.logFrames()); ++place)
            if (chosen.value_or(place) == place)
                m_cells |= cellsThatDiffer(pasted.logFrames()[place].grid, m_session.document().grid());
        emit changed();
    }

    void draw(Drawing& drawing, const Theme& theme) const override {
        if (m_cells.none())
            return;
        drawing.region(m_cells, theme.warning, tr("Differs in the log"), Qt::DashLine);
        for (const Cell cell : m_cells)
            drawing.badge(cellCentre(cell) + QPointF(0.3, -0.3) * cellSize, "≠", theme.warning);
    }

    MapSession& m_session;
    Bitboard m_cells;
};

} // namespace

OverlayKind logFramesOverlay() {
    return {"logFrames",
            FramesOverlay::tr("Differences in the Log"),
            FramesOverlay::tr("Mark the cells that a frame of the log shows otherwise"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<FramesOverlay>};
}

} // namespace sokoscope
