#include "features/hand_driving/hint_overlay.h"

#include "canvas/overlay_drawing.h"
#include "features/hand_driving/hand_driver.h"

namespace sokoscope {

namespace {

class HintOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::HintOverlay)

public:
    explicit HintOverlay(MapSession& session) : m_driver(session.part<HandDriver>()) {
        connect(&m_driver, &HandDriver::changed, this, &Overlay::changed);
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        QPolygonF cells = centresOf(m_driver.hintedCells());
        if (cells.size() > 1)
            cells[0] += (cells[1] - cells[0]) * 0.4;
        drawing.arrow(cells, theme.good, 7, Qt::SolidLine, tr("Hint"));
    }

    const HandDriver& m_driver;
};

} // namespace

OverlayKind hintOverlay() {
    return {"hint",
            HintOverlay::tr("Driving Hints"),
            HintOverlay::tr("Draw a hint as an arrow on the board"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<HintOverlay>};
}

} // namespace sokoscope
