#include "canvas/marks.h"
#include "canvas/overlays/debug_overlays.h"
#include "canvas/overlays/overlay_drawing.h"
#include "model/map_session.h"

#include <QtMath>

namespace sokoscope {

namespace {

/// Sentences and tables name things by number, and a label is easily taken for one.
class NumberOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::NumberOverlay)

public:
    explicit NumberOverlay(MapSession& session) : m_session(session) {}

    void paint(QPainter& painter, const Theme& theme) const override {
        const Drive* drive = m_session.shownDrive();
        if (!drive)
            return;
        // What is on the move has none, since its number would stay behind.
        const Board before =
            drive->frames().boardAt(static_cast<int>(m_session.playhead().animatedPosition()));
        const Board after = drive->frames().boardAt(qCeil(m_session.playhead().animatedPosition()));
        const auto number = [&](const auto& things, const auto& later, QPointF corner) {
            for (int index = 0; index < things.size(); ++index)
                if (things[index].present && things[index] == later[index])
                    paintBadge(painter, cellCentre(things[index].cell) + corner, QString("#%1").arg(index),
                               theme.base, 19);
        };
        number(before.exits, after.exits, {-19, 24});
        number(before.boxes, after.boxes, {-19, -24});
        number(before.bombs, after.bombs, {-19, -24});
    }

    std::vector<LegendEntry> legend(const Theme& theme) const override {
        if (!m_session.shownDrive())
            return {};
        return {{LegendEntry::Swatch::Dot, theme.line, tr("#0: its number")}};
    }

private:
    MapSession& m_session;
};

} // namespace

OverlayKind numberOverlay() {
    return {"numbers",
            NumberOverlay::tr("Numbers"),
            NumberOverlay::tr("Show the numbers by which boxes, exits and bombs are named"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<NumberOverlay>};
}

} // namespace sokoscope
