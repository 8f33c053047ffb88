#include "canvas/overlay_drawing.h"
#include "document/map_session.h"
#include "features/replay/replay_feature.h"
#include "shell/shell.h"

namespace sokoscope {

namespace {

/// What the car's square covers on its way along a slanted leg.
QPainterPath stripOf(const Leg& leg) {
    const QPointF ahead((leg.to.x() > leg.from.x() ? cellSize : -cellSize) / 2,
                        (leg.to.y() > leg.from.y() ? cellSize : -cellSize) / 2);
    const QPointF aside(ahead.x(), -ahead.y());
    const QPointF from = cellCentre(leg.from);
    const QPointF to = cellCentre(leg.to);
    QPainterPath strip;
    strip.addPolygon(QPolygonF{from - ahead, from + aside, to + aside, to + ahead, to - aside, from - aside});
    return strip;
}

class StripOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::StripOverlay)

public:
    explicit StripOverlay(const MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const PlayedPath* played = m_session.shownPath();
        if (!played || played->run())
            return;
        const Frames& frames = played->frames();
        const double position = m_session.view().playhead().animatedPosition();
        const int step = std::min(static_cast<int>(position), frames.lastStep()) + 1;
        if (const std::optional<Leg> leg = frames.slantAt(step))
            drawing.shape(stripOf(*leg),
                          withAlpha(step > frames.lastStep() ? theme.danger : theme.accent, 0.18),
                          tr("Swept by the car"));
    }

    const MapSession& m_session;
};

} // namespace

void installStripOverlay(Shell& shell) {
    shell.overlays().add(
        {.id = "strip",
         .name = StripOverlay::tr("Swept Strip"),
         .toolTip = StripOverlay::tr("What the car covers on the slanted leg that it is driving"),
         .create = makeOverlay<StripOverlay>},
        25);
}

} // namespace sokoscope
