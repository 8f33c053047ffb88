#pragma once

#include "canvas/overlay.h"
#include "rules/bitboard.h"

namespace sokoscope {

struct BoxFacts;

/// For the selected box: the cells where it is dead and, while editing, its turns to an exit from the others.
class BoxCostOverlay : public Overlay {
    Q_OBJECT

public:
    explicit BoxCostOverlay(MapSession& session) : m_session(session) {}

    static OverlayKind kind();

    void paint(QPainter& painter, const Theme& theme) const override;
    std::vector<LegendEntry> legend(const Theme& theme) const override;

private:
    /// Null unless a box that is still on the board is selected.
    const BoxFacts* selectedBox() const;

    /// The cells where the box lives only thanks to a bomb.
    Bitboard cellsNeedingBlast(const BoxFacts& box) const;

    bool showsCosts() const;

    MapSession& m_session;
};

} // namespace sokoscope
