#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <vector>

namespace sokoscope::puzzles {

/// What every algorithm needs of a puzzle. Each move costs 1.
/// `anyMove` offers the legal moves in a fixed order, and stops with true once the visitor returns true.
template <class S>
concept Space = requires(const S space, typename S::State state, typename S::Move move,
                         bool (*visit)(typename S::Move)) {
    { space.key(state) } -> std::same_as<std::uint64_t>;
    { space.isGoal(state) } -> std::same_as<bool>;
    { space.anyMove(state, visit) } -> std::same_as<bool>;
    { space.apply(state, move) } -> std::same_as<typename S::State>;
    { space.undoes(move, move) } -> std::same_as<bool>;
};

/// `estimate` never exceeds the true number of moves to a goal.
template <class S>
concept InformedSpace = Space<S> && requires(const S space, typename S::State state) {
    { space.estimate(state) } -> std::same_as<int>;
};

/// Every move can be undone, and the goals can be listed, so a search can start from them.
template <class S>
concept ReversibleSpace = Space<S> && requires(const S space, void (*visit)(typename S::State)) {
    space.forEachGoal(visit);
};

/// The moves from the start to a goal, or nothing if the search has shown that there are none.
template <Space S>
using Found = std::optional<std::vector<typename S::Move>>;

/// The moves that lead through the states. Working them out afterwards keeps stored nodes small.
template <Space S>
std::vector<typename S::Move> movesThrough(const S& space, const std::vector<typename S::State>& states) {
    std::vector<typename S::Move> moves;
    for (std::size_t next = 1; next < states.size(); ++next) {
        space.anyMove(states[next - 1], [&](typename S::Move move) {
            if (space.key(space.apply(states[next - 1], move)) != space.key(states[next]))
                return false;
            moves.push_back(move);
            return true;
        });
    }
    return moves;
}

} // namespace sokoscope::puzzles
