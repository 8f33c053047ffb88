#include "formats/maps/saved_plan.h"

#include <QRect>

namespace sokoscope {

namespace {

/// Where the letters lead, whatever is in the way. Empty if that is off the board.
std::optional<Cell> cellAfterLetters(Cell from, std::string_view letters) {
    QPoint at(from.x(), from.y());
    for (const char letter : letters) {
        constexpr std::array moves{QPoint(0, -1), QPoint(1, 0), QPoint(0, 1), QPoint(-1, 0)};
        const std::optional<Step> step = Step::of(letter);
        at += step ? moves[indexOf(step->direction)] : QPoint();
        if (!step || !QRect(0, 0, maxWidth, maxHeight).contains(at))
            return std::nullopt;
    }
    return Cell(at.x(), at.y());
}

bool drivesFreely(const Board& board, std::string_view letters) {
    return std::ranges::none_of(letters,
                                [](char letter) { return Step::of(letter).value_or(Step{}).pushes; }) &&
           replay(board, letters).allStepsLegal();
}

} // namespace

SavedPlan savedPlanOf(const QString& name, const GivenPath& path, const RobotProfile& robot) {
    SavedPlan plan{name, path.letters, path.routeSteps};
    for (const Leg& leg : path.legs)
        plan.legs.append({leg.firstStep, leg.endStep()});
    for (const Stop& stop : path.reads)
        if (robot.isMecanum() && !stop.skipped)
            plan.reads.append({stop.kind, stop.number, stop.step});
    return plan;
}

GivenPath givenPathOf(const SavedPlan& plan, const Board& start, const ReturnRule& returnRule) {
    GivenPath given{plan.path, plan.recognitionSteps};
    for (const SavedRead& read : plan.reads)
        given.reads.push_back({read.kind, read.number, read.step});

    const auto letters = [&given](int from, int to) { return given.letters.substr(from, to - from); };
    Board board = start;
    int played = 0;
    Leg last{0, start.car, start.car};
    for (const auto& [first, end] : plan.legs) {
        const std::optional<Cell> from = cellAfterLetters(last.to, letters(last.endStep(), first));
        const std::optional<Cell> to = from ? cellAfterLetters(*from, letters(first, end)) : std::nullopt;
        if (!from || !to)
            break;
        const Leg leg{first, *from, *to};
        if (leg.endStep() != end)
            continue;
        while (played < first && !applyStep(board, given.letters[played], returnRule).fault)
            ++played;
        // An edit may have blocked the steps that stand for a slanted leg, and left the leg itself clear.
        if (leg.isSlanted() && played == first && !drivesFreely(board, letters(first, end)))
            given.letters.replace(first, leg.steps(), stepsForLeg(board.freeCells(), *from, *to).view());
        given.legs.push_back(last = leg);
    }
    return given;
}

} // namespace sokoscope
