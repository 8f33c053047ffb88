#include "features/puzzles/boards/klotski_dragger.h"

#include "puzzles/sliding.h"

#include <QLineF>

#include <algorithm>
#include <utility>

namespace sokoscope::puzzles {

namespace {

QPointF klotskiCorner(int cell) {
    return gridCellRect(cell, Klotski::columns).topLeft();
}

} // namespace

void KlotskiDragger::drag(QPointF point) {
    const QPointF wanted = point - m_grip;
    const auto nearest = std::ranges::min_element(
        m_allowed, {}, [&](int cell) { return QLineF(klotskiCorner(cell), wanted).length(); });
    if (nearest == m_allowed.end())
        return;
    m_target = *nearest;
    // Between cells it follows the pointer, but only towards a place that it may take.
    double lean = 0;
    m_corner = klotskiCorner(m_target);
    for (const char letter : slideLetters) {
        const double share = QPointF::dotProduct(wanted - klotskiCorner(m_target), slideVector(letter)) /
                             (cellSize * cellSize);
        if (share > lean && std::ranges::count(m_allowed, cellBeside(m_target, letter, Klotski::rows)) > 0) {
            lean = share;
            m_corner = klotskiCorner(m_target) + std::min(share, 1.0) * slideVector(letter);
        }
    }
}

void KlotskiDragger::release(QPointF point) {
    drag(point);
    const std::optional<KlotskiPiece> held = std::exchange(m_held, std::nullopt);
    if (held && held->cell != m_target)
        drop(*held, m_target);
}

void KlotskiDragger::abandon() {
    m_held.reset();
}

void KlotskiDragger::adjust(Scene& scene) const {
    if (!m_held)
        return;
    scene.moment = {m_session.position()};
    scene.held = m_held->cell;
    scene.carried = m_corner - klotskiCorner(m_held->cell);
}

std::optional<KlotskiPiece> KlotskiDragger::pieceOn(int cell) const {
    return cell < 0 ? std::nullopt : shown<Klotski>().piece(shown<Klotski>().cells[cell]);
}

void KlotskiDragger::grab(const KlotskiPiece& piece, QPointF point) {
    m_held = piece;
    m_grip = point - klotskiCorner(piece.cell);
    m_allowed.clear();
    for (int cell = 0; cell < Klotski::cellCount; ++cell) {
        if (allows(piece, cell))
            m_allowed.push_back(cell);
    }
    drag(point);
}

} // namespace sokoscope::puzzles
