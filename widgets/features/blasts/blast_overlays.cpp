#include "features/blasts/blast_overlays.h"

#include "analysis/diagnosis/blasts.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"
#include "planner/board_facts.h"

namespace sokoscope {

namespace {

class BlastOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::BlastOverlay)

public:
    explicit BlastOverlay(MapSession& session) : m_session(session) {
        connect(&session.view(), &ViewState::playedPathChanged, this, [this] {
            const PlayedPath* played = m_session.view().playedPath();
            m_blasts = played ? plannedBlasts(played->frames()) : std::vector<PlannedBlast>();
        });
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        if (!m_session.shownPath())
            return;
        for (const PlannedBlast& blast : m_blasts) {
            if (blast.step < m_session.playhead().position())
                continue;
            const bool selected = m_session.view().selection().numberOf(Selection::Kind::Bomb) == blast.bomb;
            drawing.region(blast.zone, withAlpha(theme.blast, 0.85), tr("Blast zone"), Qt::DashLine);
            drawing.hatching(blast.removed, theme.blast.lighter(130), tr("Walls that it takes"));
            drawing.arrow(centresOf(blast.route), theme.blast, selected ? 6.5 : 4.5, Qt::DotLine,
                          tr("Bomb's route"));
        }
    }

    MapSession& m_session;
    std::vector<PlannedBlast> m_blasts;
};

class BombReachOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::BombReachOverlay)

public:
    explicit BombReachOverlay(MapSession& session) : m_session(session) {}

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const std::optional<int> bomb = m_session.view().selection().numberOf(Selection::Kind::Bomb);
        const std::optional<Board> board = bomb ? m_session.shownBoard() : std::nullopt;
        if (!bomb || !board || *bomb >= board->bombs.size() || !board->bombs[*bomb].present)
            return;
        const Bitboard walls = wallsInReach(*board, *bomb);
        if (walls.none())
            drawing.badge(aboveCell(board->bombs[*bomb].cell), tr("reaches no wall"), theme.warning);
        for (const Cell wall : walls) {
            QPainterPath dot;
            dot.addEllipse(cellCentre(wall), 9, 9);
            drawing.shape(dot, theme.blast.lighter(125));
            drawing.explain(LegendEntry::Swatch::Dot, theme.blast.lighter(125),
                            tr("Wall in the bomb's reach"));
        }
        const std::optional<Cell> hovered = m_session.view().hoveredCell();
        if (!hovered || !walls.has(*hovered))
            return;
        const BlastEffect effect = blastEffect(*board, *bomb, *hovered);
        drawing.region(effect.opened, theme.good, tr("What that blast opens"));
        drawing.region(effect.zone, theme.danger, tr("Previewed blast"));
        drawing.hatching(effect.removed, theme.danger, {});
    }

    MapSession& m_session;
};

} // namespace

OverlayKind blastOverlay() {
    return {"blasts",
            BlastOverlay::tr("Blast Zones"),
            BlastOverlay::tr(
                "Show each blast still to come: its bomb's route, its zone and the walls that it takes"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<BlastOverlay>};
}

OverlayKind bombReachOverlay() {
    return {"bombReach",
            BombReachOverlay::tr("Selected Bomb's Reach"),
            BombReachOverlay::tr(
                "Mark the walls that the selected bomb can reach, and preview the one under the pointer"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<BombReachOverlay>};
}

} // namespace sokoscope
