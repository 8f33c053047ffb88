#include "features/blasts/blast_overlays.h"

#include "analysis/diagnosis/blasts.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"
#include "features/blasts/wall_costs.h"
#include "text/cost_text.h"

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
            const bool selected = m_session.view().selection().numberOf(Selection::Kind::Bomb) == blast.bomb;
            const Chapter* chapter = m_session.view().chapter();
            const bool inChapter = chapter && chapter->to == blast.step;
            if (!inChapter && (!selected || blast.step < m_session.playhead().position()))
                continue;
            drawing.region(blast.zone, withAlpha(theme.blast, 0.85), tr("Blast zone"), Qt::DashLine);
            if (!inChapter)
                drawing.arrow(centresOf(blast.route), theme.blast, 5.5, Qt::DotLine, tr("Bomb's route"));
        }
    }

    MapSession& m_session;
    std::vector<PlannedBlast> m_blasts;
};

class BombReachOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::BombReachOverlay)

public:
    explicit BombReachOverlay(MapSession& session) : m_session(session), m_costs(session.part<WallCosts>()) {
        connect(&m_costs, &WallCosts::changed, this, &Overlay::changed);
    }

private:
    void drawWall(Drawing& drawing, const Theme& theme, const WallCosts::Wall& wall) const {
        const QPointF centre = cellCentre(wall.cell);
        if (!wall.best) {
            QPainterPath dot;
            dot.addEllipse(centre, 9, 9);
            drawing.shape(dot, theme.blast.lighter(125));
            drawing.explain(LegendEntry::Swatch::Dot, theme.blast.lighter(125),
                            tr("Wall in the bomb's reach"));
            return;
        }
        const Result& result = wall.best->result;
        const Ranking& ranking = wall.best->request.ranking;
        const std::optional<double> extra = m_costs.extraCostOf(wall);
        if (result.status == Status::Unsolvable)
            drawing.badge(centre, "✕", theme.danger, tr("No plan uses this bomb on it"));
        else if (!result.plan)
            drawing.badge(centre, "…", theme.mutedText, tr("No plan was found"));
        else if (!extra)
            drawing.badge(centre, '=' + QString::number(qRound(figureOf(result.cost(), ranking))), theme.ink,
                          tr("%1 of a plan that blasts it").arg(unitOf(ranking.objective)));
        else
            drawing.badge(centre, signedText(*extra),
                          *extra <= 0  ? theme.good
                          : wall.rough ? theme.mutedText
                                       : theme.ink);
        if (extra)
            drawing.explain(
                LegendEntry::Swatch::Dot, theme.ink,
                tr("%1 added if it is blasted. Click it to see the plan.").arg(unitOf(ranking.objective)));
    }

    static QString unitOf(Objective objective) {
        return objective == Objective::Turns   ? tr("Turns")
               : objective == Objective::Steps ? tr("Steps")
                                               : tr("Seconds");
    }

    void draw(Drawing& drawing, const Theme& theme) const override {
        const std::optional<int> bomb = m_costs.bomb();
        const std::optional<Board> board = bomb ? m_session.shownBoard() : std::nullopt;
        if (!bomb || !board || *bomb >= board->bombs.size() || !board->bombs[*bomb].present)
            return;
        if (m_costs.walls().empty())
            drawing.badge(aboveCell(board->bombs[*bomb].cell), tr("reaches no wall"), theme.warning);
        Bitboard walls;
        for (const WallCosts::Wall& wall : m_costs.walls()) {
            drawWall(drawing, theme, wall);
            walls.set(wall.cell);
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
    const WallCosts& m_costs;
};

} // namespace

OverlayKind blastOverlay() {
    return {"blasts",
            BlastOverlay::tr("Blast Zones"),
            BlastOverlay::tr("Show the zone of the chapter's blast, and of the selected bomb's"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<BlastOverlay>};
}

OverlayKind bombReachOverlay() {
    return {"bombReach",
            BombReachOverlay::tr("Selected Bomb's Reach"),
            BombReachOverlay::tr("Put a cost on each wall that the selected bomb can reach, and preview the "
                                 "one under the pointer"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<BombReachOverlay>};
}

} // namespace sokoscope
