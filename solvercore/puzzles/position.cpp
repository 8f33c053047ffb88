#include "puzzles/position.h"

namespace sokoscope::puzzles {

std::optional<PositionFault> faultOf(const Position& position) {
    return std::visit([](const auto& puzzle) { return puzzle.fault(); }, position);
}

bool isSolved(const Position& position) {
    return std::visit([](const auto& puzzle) { return puzzle.isSolved(); }, position);
}

int lengthOf(const Position& position, std::span<const std::string> moves) {
    const auto* klotski = std::get_if<Klotski>(&position);
    if (!klotski)
        return static_cast<int>(moves.size());
    int length = 0;
    char lastPiece = 0;
    for (const std::string& move : moves) {
        length += klotski->metric == KlotskiMetric::Steps ? static_cast<int>(move.size()) - 1
                                                          : move[0] != lastPiece;
        lastPiece = move[0];
    }
    return length;
}

Playback playBack(const Position& start, std::span<const std::string> moves) {
    Playback playback{{start}};
    for (const std::string& move : moves) {
        Position next = playback.frames.back();
        playback.fault = std::visit([&](auto& puzzle) { return puzzle.play(move); }, next);
        if (playback.fault != MoveFault::None)
            break;
        playback.frames.push_back(next);
    }
    return playback;
}

} // namespace sokoscope::puzzles
