#include "planner/constraints.h"

namespace sokoscope {

namespace {

bool hasKeptTo(const BombRule& rule, const Bomb& bomb) {
    return rule.kind == BombRule::Kind::Free ||
           (rule.kind == BombRule::Kind::NoBlast ? bomb.present : !bomb.present && bomb.cell == rule.wall);
}

} // namespace

Bitboard BombRule::wallsAllowed(const Bitboard& standing, const Bitboard& wanted) const {
    if (kind == Kind::NoBlast)
        return {};
    const Bitboard own = kind == Kind::Blast ? Bitboard::of(wall) : Bitboard{};
    return (kind == Kind::Blast ? own & standing : standing) - blastSquares((wanted & standing) - own);
}

Bitboard Constraints::wantedWalls() const {
    Bitboard walls;
    for (const BombRule& rule : bombs)
        if (rule.kind == BombRule::Kind::Blast)
            walls.set(rule.wall);
    return walls;
}

bool Constraints::fit(const Board& board) const {
    for (const std::uint8_t box : order)
        if (box >= board.boxes.size() || std::count(order.begin(), order.end(), box) > 1)
            return false;
    // A blast removes the walls beside its own, so no other bomb could hit one of those.
    Bitboard open = board.walls & board.interior();
    for (int number = 0; number < maxBombs; ++number) {
        const BombRule& rule = bombs[number];
        const bool exists = number < board.bombs.size();
        if (exists && !board.bombs[number].present) {
            if (!hasKeptTo(rule, board.bombs[number]))
                return false;
        } else if (rule.kind == BombRule::Kind::Blast) {
            if (!exists || !open.has(rule.wall))
                return false;
            open -= blastSquare(rule.wall);
        }
    }
    return true;
}

bool Constraints::areMetBy(Board board, std::string_view path, const ReturnRule& returnRule) const {
    for (const char letter : path) {
        const auto* next =
            std::find_if(order.begin(), order.end(), [&](int box) { return board.boxes[box].present; });
        const StepEvent event = applyStep(board, letter, returnRule);
        if (event.fault || (event.exit && next != order.end() && event.box != *next))
            return false;
    }
    for (int number = 0; number < board.bombs.size(); ++number)
        if (!hasKeptTo(bombs[number], board.bombs[number]))
            return false;
    return true;
}

} // namespace sokoscope
