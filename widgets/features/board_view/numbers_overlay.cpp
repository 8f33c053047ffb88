#include "features/board_view/numbers_overlay.h"

#include "canvas/board_geometry.h"
#include "canvas/marks.h"
#include "canvas/overlay_drawing.h"
#include "document/map_session.h"

namespace sokoscope {

namespace {

class NumbersOverlay : public Overlay {
    Q_DECLARE_TR_FUNCTIONS(NumbersOverlay)

public:
    explicit NumbersOverlay(const MapSession& session) : m_session(session) {}

    void paint(QPainter& painter, const Theme& theme) const override {
        const std::optional<Board> board = m_session.shownBoard();
        if (!board)
            return;
        const auto paintNumbers = [&](const auto& things, QPointF corner) {
            for (int number = 0; number < things.size(); ++number)
                if (things[number].present)
                    paintBadge(painter, cellCentre(things[number].cell) + corner, QString::number(number),
                               theme.ink, 20);
        };
        paintNumbers(board->exits, {22, 22});
        paintNumbers(board->boxes, {-22, 22});
        paintNumbers(board->bombs, {-22, 22});
    }

    std::vector<LegendEntry> legend(const Theme& theme) const override {
        const std::optional<Board>& board = m_session.document().board();
        if (!board || (board->boxes.empty() && board->bombs.empty()))
            return {};
        return {{LegendEntry::Swatch::Dot, theme.ink, tr("Number, in reading order")}};
    }

private:
    const MapSession& m_session;
};

} // namespace

OverlayKind numbersOverlay() {
    return {"numbers",
            NumbersOverlay::tr("Numbers"),
            NumbersOverlay::tr("The numbers by which messages name boxes, exits and bombs"),
            OverlayDepth::OverPieces,
            true,
            makeOverlay<NumbersOverlay>};
}

} // namespace sokoscope
