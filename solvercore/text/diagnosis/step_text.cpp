#include "text/diagnosis/step_text.h"

#include "rules/sight.h"
#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>
#include <QStringList>

namespace sokoscope {

namespace {

struct StepText {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::StepText)

public:
    static QString blockedPush(const Board& board, const StepEvent& event, Cell beyond) {
        const std::optional<int> box = board.boxAt(beyond);
        const std::optional<int> bomb = board.bombAt(beyond);
        if (!box && !bomb)
            return tr("Step %1 pushes box %2 into the wall at %3.");
        if (event.box)
            return box ? tr("Step %1 pushes box %2 into another box at %3.")
                       : tr("Step %1 pushes box %2 into a bomb at %3.");
        return box ? tr("Step %1 pushes bomb %2 into a box at %3.")
                   : tr("Step %1 pushes bomb %2 into another bomb at %3.");
    }

    static QString illegalStep(const Frames& frames, const StepEvent& event) {
        const QString number = QString::number(frames.lastStep() + 1);
        if (const std::optional<Leg> leg = frames.slantAt(frames.lastStep() + 1))
            return tr("Step %1 begins a slanted leg from %2 to %3 that is not clear: the car would touch %4.")
                .arg(number, cellText(leg->from), cellText(leg->to), cellsText(verdictCells(frames)));
        const char letter = frames.path()[frames.lastStep()];
        const std::optional<Step> step = Step::of(letter);
        if (!step && letter > ' ' && letter <= '~' && letter != '?')
            return tr("Step %1 is “%2”, which is not one of U, D, L and R.").arg(number, QChar(letter));
        if (!step)
            return tr("Step %1 is not one of U, D, L and R.").arg(number);
        const Cell next = frames.end().car + step->direction;
        const QString object = event.box ? boxName(*event.box) : bombName(event.bomb.value_or(0));
        if (event.fault == PathFault::Wall)
            return tr("Step %1 drives into the wall at %2.").arg(number, cellText(next));
        if (event.fault == PathFault::EmptyPush)
            return tr("Step %1 is marked as a push, but there is nothing at %2.").arg(number, cellText(next));
        if (event.fault == PathFault::UnmarkedPush)
            return (event.box ? tr("Step %1 drives into box %2 at %3, but is not marked as a push.")
                              : tr("Step %1 drives into bomb %2 at %3, but is not marked as a push."))
                .arg(number, object, cellText(next));
        const Cell beyond = next + step->direction;
        return (event.fault == PathFault::BombIntoBorder ? tr("Step %1 pushes bomb %2 into the border at %3.")
                                                         : blockedPush(frames.end(), event, beyond))
            .arg(number, object, cellText(beyond));
    }

    static QString push(const StepEvent& event) {
        if (event.exit && event.box)
            return tr("Delivers box %1 to exit %2").arg(boxName(*event.box)).arg(exitName(*event.exit));
        if (event.blast && event.bomb)
            return tr("Bomb %1 blasts %2").arg(bombName(*event.bomb)).arg(cellText(*event.blast));
        if (event.box)
            return tr("Pushes box %1").arg(boxName(*event.box));
        return event.bomb ? tr("Pushes bomb %1").arg(bombName(*event.bomb)) : QString();
    }
};

} // namespace

QString codeOf(PathPhase phase) {
    constexpr std::array codes{"recognition", "delivery", "return"};
    return codes[static_cast<std::size_t>(phase)];
}

QString nameOf(PathPhase phase) {
    switch (phase) {
    case PathPhase::Recognition: return StepText::tr("Recognition");
    case PathPhase::Delivery: return StepText::tr("Delivery");
    case PathPhase::Return: break;
    }
    return StepText::tr("Return");
}

QString eventText(const Frames& frames, int step) {
    if (step > frames.lastStep())
        return frames.illegalEvent() ? verdictText(frames) : QString();
    QStringList parts;
    if (frames.at(step).pushed())
        parts << StepText::push(frames.at(step).event);
    for (const Stop& stop : frames.stops())
        if (!stop.skipped && stop.step == step)
            parts << (stop.kind == TargetKind::Box ? StepText::tr("Reads box %1, yaw %2")
                                                   : StepText::tr("Reads exit %1, yaw %2"))
                         .arg(targetName(stop.kind, stop.number))
                         .arg(yawOf(stop.direction));
    return parts.join(StepText::tr("; ", "between the events of one step"));
}

QString verdictText(const Frames& frames, const RobotProfile& robot) {
    if (const std::optional<StepEvent>& illegal = frames.illegalEvent())
        return StepText::illegalStep(frames, *illegal);
    const Board& end = frames.end();
    const QString cost = costText(frames.outcome().cost, robot);
    const std::optional<Cell>& home = frames.returnRule().home;
    if (!end.allDelivered())
        return StepText::tr("Every step is legal (%1), but boxes are left at %2.")
            .arg(cost, cellsText(end.boxCells()));
    if (home && end.car != *home)
        return StepText::tr("Every box is delivered (%1), but the car ends at %2, not at home, %3.")
            .arg(cost, cellText(end.car), cellText(*home));
    return (frames.recognitionEnd() > 0 ? StepText::tr("The path solves the map: %1, recognition included.")
                                        : StepText::tr("The path solves the map: %1."))
        .arg(cost);
}

Bitboard verdictCells(const Frames& frames) {
    const Board& end = frames.end();
    const std::optional<PathFault>& fault = frames.outcome().fault;
    if (fault == PathFault::NotHome)
        return {frames.returnRule().home.value_or(end.car)};
    if (!frames.illegalEvent())
        return end.boxCells();
    if (const std::optional<Leg> leg = frames.slantAt(frames.lastStep() + 1))
        return obstaclesOnLeg(end, leg->to);
    const std::optional<Step> step = Step::of(frames.path()[frames.lastStep()]);
    if (!step)
        return {end.car};
    const Cell next = end.car + step->direction;
    if (fault == PathFault::BlockedPush || fault == PathFault::BombIntoBorder)
        return {next, next + step->direction};
    return {next};
}

std::optional<int> faultStep(const Frames& frames) {
    if (!frames.outcome().fault)
        return std::nullopt;
    return frames.lastStep() + (frames.illegalEvent() ? 1 : 0);
}

} // namespace sokoscope
