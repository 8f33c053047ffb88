#include "features/board_view/names_overlay.h"

#include "canvas/board_painter.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"

namespace sokoscope {

namespace {

class NamesOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(NamesOverlay)

public:
    explicit NamesOverlay(const MapSession& session) : m_session(session) {}

    void paint(QPainter& painter, const Theme& theme) const override {
        if (const std::optional<Board> board = m_session.shownBoard())
            paintNames(painter, theme, *board);
    }

    std::vector<LegendEntry> legend(const Theme& /*theme*/) const override { return {}; }

private:
    const MapSession& m_session;
};

} // namespace

OverlayKind namesOverlay() {
    return {"names",
            NamesOverlay::tr("Names"),
            NamesOverlay::tr("The letters by which messages name boxes, exits and bombs"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<NamesOverlay>};
}

} // namespace sokoscope
