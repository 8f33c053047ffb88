#include "features/search_trace/heat_overlay.h"

#include "canvas/overlay_drawing.h"
#include "features/search_trace/map_trace.h"

#include <cmath>

namespace sokoscope {

namespace {

class HeatOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::HeatOverlay)

public:
    explicit HeatOverlay(MapSession& session) : m_model(session.part<MapTrace>()) {
        connect(&m_model, &TraceModel::changed, this, &Overlay::changed);
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const SearchTrace* trace = m_model.trace();
        if (!trace || trace->heat.empty())
            return;
        const double most = std::ranges::max(trace->heat);
        for (int index = 0; index < std::ssize(trace->heat); ++index) {
            if (trace->heat[index] == 0)
                continue;
            QPainterPath square;
            square.addRect(cellRect(Cell::fromIndex(index)));
            drawing.shape(square, withAlpha(theme.blast, 0.08 + 0.7 * std::sqrt(trace->heat[index] / most)),
                          tr("Where the search took the car"));
        }
    }

    const TraceModel& m_model;
};

} // namespace

OverlayKind heatOverlay() {
    return {"heat",
            HeatOverlay::tr("Search Heat Map"),
            HeatOverlay::tr("Shade each cell by how often the search had the car there"),
            OverlayDepth::UnderPieces,
            false,
            makeOverlay<HeatOverlay>};
}

} // namespace sokoscope
