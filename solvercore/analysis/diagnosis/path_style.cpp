#include "analysis/diagnosis/path_style.h"

#include <algorithm>

namespace sokoscope {

namespace {

bool hasMixedCase(std::string_view letters) {
    return letters.find_first_of("UDLR") != std::string_view::npos &&
           letters.find_first_of("udlr") != std::string_view::npos;
}

} // namespace

std::string toLowerPushStyle(const Board& start, std::string_view letters, PathStyle style,
                             const ReturnRule& returnRule) {
    std::string path(letters);
    if (style == PathStyle::LowerPush)
        return path;
    Board board = start;
    bool legalSoFar = true;
    for (char& letter : path) {
        const std::optional<Step> step = Step::of(letter);
        if (step && style == PathStyle::Lurd)
            letter = Step{step->direction, !step->pushes}.letter();
        else if (step)
            letter = legalSoFar ? letterFor(board, step->direction) : Step{step->direction}.letter();
        legalSoFar = legalSoFar && !applyStep(board, letter, returnRule).fault;
    }
    return path;
}

PathStyle fittingStyle(const Board& start, std::string_view letters, const ReturnRule& returnRule) {
    const auto played = [&](PathStyle style) {
        return replay(start, toLowerPushStyle(start, letters, style, returnRule), returnRule);
    };
    const int lowerPushSteps = played(PathStyle::LowerPush).cost.steps;
    const int lurdSteps = played(PathStyle::Lurd).cost.steps;
    const Replay plain = played(PathStyle::Plain);
    const bool plainWorks = plain.allStepsLegal() && plain.end.allDelivered();
    if (plain.cost.steps > std::max(lowerPushSteps, lurdSteps) && (plainWorks || !hasMixedCase(letters)))
        return PathStyle::Plain;
    return lurdSteps > lowerPushSteps ? PathStyle::Lurd : PathStyle::LowerPush;
}

} // namespace sokoscope
