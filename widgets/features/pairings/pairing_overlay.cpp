#include "features/pairings/pairing_overlay.h"

#include "canvas/overlay_drawing.h"
#include "features/pairings/pairing_ranker.h"

namespace sokoscope {

namespace {

class PairingOverlay : public DrawnOverlay {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::PairingOverlay)

public:
    explicit PairingOverlay(MapSession& session)
        : m_session(session), m_ranker(session.part<PairingRanker>()) {
        connect(&m_ranker, &PairingRanker::changed, this, &Overlay::changed);
    }

private:
    void draw(Drawing& drawing, const Theme& theme) const override {
        const std::optional<Board> board = m_session.shownBoard();
        if (!board)
            return;
        const PlayedPath* played = m_session.shownPath();
        Pairing pairing = played ? played->frames().outcome().pairing : Pairing{};
        if (const std::optional<int> chosen = m_ranker.chosen(); chosen && played)
            pairing = m_ranker.candidates()[*chosen].pairing;
        const Pairing& pins = m_session.solver().options().pins;
        const int step = m_session.playhead().position();

        for (int number = 0; number < board->boxes.size(); ++number) {
            const Target& box = board->boxes[number];
            const std::optional<std::uint8_t> exit = pairing[number] ? pairing[number] : pins[number];
            if (!box.present || !exit || *exit >= board->exits.size())
                continue;
            // A line would give away a label that the car has not read.
            const bool pinned = pins[number] == exit;
            if (!pinned && played &&
                !(played->knowsLabel(TargetKind::Box, number, step) &&
                  played->knowsLabel(TargetKind::Exit, *exit, step)))
                continue;
            const Selection& selection = m_session.view().selection();
            const bool selected = selection.numberOf(Selection::Kind::Box) == number ||
                                  selection.numberOf(Selection::Kind::Exit) == *exit;
            // The chapter's own band shows where its box goes, and a line for every box is a tangle.
            if (!selected && !pinned && !m_ranker.chosen())
                continue;
            const QPolygonF line{cellCentre(box.cell), cellCentre(board->exits[*exit].cell)};
            const QColor colour = theme.labelColour(box.label);
            drawing.arrow(line, colour, selected ? 6 : 3.5, pinned ? Qt::SolidLine : Qt::DotLine, {},
                          cellSize * 0.42);
            if (pinned)
                drawing.badge((line[0] + line[1]) / 2, tr("pin"), colour);
            drawing.explain(pinned ? LegendEntry::Swatch::Line : LegendEntry::Swatch::DashedLine,
                            theme.mutedText, pinned ? tr("Pinned pair") : tr("Box to its exit"));
        }
    }

    MapSession& m_session;
    const PairingRanker& m_ranker;
};

} // namespace

OverlayKind pairingOverlay() {
    return {"pairing",
            PairingOverlay::tr("Pairing Lines"),
            PairingOverlay::tr("Join a box to its exit, if it is selected, pinned or in the chosen pairing"),
            OverlayDepth::UnderPieces,
            true,
            makeOverlay<PairingOverlay>};
}

} // namespace sokoscope
