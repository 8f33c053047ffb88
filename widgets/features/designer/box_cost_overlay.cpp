#include "features/designer/box_cost_overlay.h"

#include "canvas/marks.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"
#include "features/designer/shown_facts.h"

#include <QPainter>

#include <algorithm>

namespace sokoscope {

namespace {

/// The fewer the turns, the stronger the wash.
void paintTurns(QPainter& painter, const Board& board, const Bitboard& cells, const TurnsByCell& turnsByCell,
                const QColor& wash, const QColor& ink) {
    const int mostTurns =
        std::max<int>(1, std::max_element(turnsByCell.begin(), turnsByCell.end())->value_or(0));
    const Bitboard bare = board.freeCells() - board.exitCells() - Bitboard{board.car};
    for (const Cell cell : cells) {
        if (const std::optional<std::uint8_t> turns = turnsByCell[cell.index()]) {
            painter.fillRect(cellRect(cell), withAlpha(wash, 0.32 - 0.28 * *turns / mostTurns));
            if (bare.has(cell))
                paintText(painter, cellCentre(cell), QString::number(*turns), 22, withAlpha(ink, 0.8));
        }
    }
}

} // namespace

OverlayKind BoxCostOverlay::kind() {
    return {.id = "boxCost",
            .name = tr("Dead Cells and Costs"),
            .toolTip =
                tr("For the selected box: where it is lost, and its turns to an exit from everywhere else"),
            .create = makeOverlay<BoxCostOverlay>};
}

void BoxCostOverlay::paint(QPainter& painter, const Theme& theme) const {
    const BoxFacts* box = selectedBox();
    if (!box)
        return;
    paintHatching(painter, box->deadCells, withAlpha(theme.danger, 0.6));
    if (!showsCosts())
        return;
    ShownFacts& shown = m_session.part<ShownFacts>();
    const Board& board = shown.facts()->board;
    const Bitboard needingBlast = cellsNeedingBlast(*box);
    paintTurns(painter, board, board.floor(), box->turns, theme.accent, theme.ink);
    if (needingBlast.none())
        return;
    paintRegion(painter, needingBlast, theme.blast, Qt::DotLine);
    paintTurns(painter, board, needingBlast, shown.turnsAfterOneBlast(m_session.view().selection().number),
               theme.blast, theme.ink);
}

std::vector<LegendEntry> BoxCostOverlay::legend(const Theme& theme) const {
    const BoxFacts* box = selectedBox();
    std::vector<LegendEntry> entries;
    if (box && box->deadCells.any())
        entries.push_back({LegendEntry::Swatch::Hatching, theme.danger, tr("The box is dead here")});
    if (box && showsCosts())
        entries.push_back({LegendEntry::Swatch::Region, theme.accent, tr("Its turns to an exit")});
    if (box && showsCosts() && cellsNeedingBlast(*box).any())
        entries.push_back({LegendEntry::Swatch::Region, theme.blast, tr("Its turns after a blast")});
    return entries;
}

const BoxFacts* BoxCostOverlay::selectedBox() const {
    const std::optional<int> box = m_session.view().selection().numberOf(Selection::Kind::Box);
    const MapFacts* facts = box ? m_session.part<ShownFacts>().facts() : nullptr;
    return facts && *box < facts->board.boxes.size() && facts->board.boxes[*box].present ? &facts->boxes[*box]
                                                                                         : nullptr;
}

Bitboard BoxCostOverlay::cellsNeedingBlast(const BoxFacts& box) const {
    const Board& board = m_session.part<ShownFacts>().facts()->board;
    Bitboard cells;
    for (const Cell cell : board.floor() - box.deadCells)
        if (!box.turns[cell.index()])
            cells.set(cell);
    return cells;
}

bool BoxCostOverlay::showsCosts() const {
    return m_session.view().mode() == Mode::Edit;
}

} // namespace sokoscope
