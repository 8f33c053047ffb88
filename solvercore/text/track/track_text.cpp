#include "text/track/track_text.h"

#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

#include <algorithm>

namespace sokoscope {

namespace {

struct TrackText {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::TrackText)

public:
    static QString thing(const StepEvent& event) {
        return event.box ? targetText(TargetKind::Box, *event.box) : bombText(event.bomb.value_or(0));
    }

    static QString blocked(const Frames& frames, const StepEvent& event) {
        const Direction way = Step::of(frames.path()[frames.lastStep()]).value_or(Step{}).direction;
        const Cell next = frames.end().car + way;
        if (!event.box && !event.bomb)
            return tr("hit the wall at %1").arg(cellText(next));
        return (frames.end().walls.has(next + way) ? tr("pushed %1 against the wall at %2")
                                                   : tr("pushed %1 against what stands at %2"))
            .arg(thing(event), cellText(next + way));
    }

    /// What the steps made during the fault did to the game. Empty if they only drove.
    static QString consequence(const Departure& departure, const CarRun& run, const Frames& frames) {
        const std::vector<double>& seconds = run.driven.stepSeconds;
        QString text;
        for (int step = 1; step < std::ssize(seconds) && step <= frames.lastStep() + 1; ++step) {
            // A step is under way from the cell before it. The last planned one is over when the fault
            // begins.
            const double middle = (seconds[step - 1] + seconds[step]) / 2;
            if (seconds[step] <= departure.seconds || seconds[step - 1] >= departure.until ||
                (middle < departure.seconds && isPlanned(run, frames, step)))
                continue;
            if (step > frames.lastStep())
                return frames.outcome().fault == PathFault::NotClear
                           ? text
                           : blocked(frames, *frames.illegalEvent());
            if (isPlanned(run, frames, step))
                continue;
            const Frame& frame = frames.at(step);
            if (frame.event.blast)
                text = tr("set off %1 at %2").arg(thing(frame.event), cellText(*frame.event.blast));
            else if (frame.pushed())
                text = tr("pushed %1 to %2").arg(thing(frame.event), cellText(frame.car + *frame.heading));
        }
        return text.isEmpty() && departure.wall && departure.kind == DepartureKind::Overshoot
                   ? tr("hit the wall at %1").arg(cellText(*departure.wall))
                   : text;
    }

    /// Whether that step of the run is a legal one that the faulty leg has too.
    static bool isPlanned(const CarRun& run, const Frames& frames, int step) {
        const Leg& leg = run.route.legs[run.following.departure->leg].leg;
        return step <= frames.lastStep() && sweptCells(leg.from, leg.to).has(frames.at(step).car);
    }

    static QString offTheLine(const Departure& departure, const QString& size) {
        const bool right = departure.cells > 0;
        switch (departure.kind) {
        case DepartureKind::Overshoot: return tr("ran %1 too far").arg(size);
        case DepartureKind::Short: return tr("stopped %1 short").arg(size);
        case DepartureKind::WrongWay: return tr("set off in the wrong direction");
        default: break;
        }
        return (right ? tr("drifted %1 to its right") : tr("drifted %1 to its left")).arg(size);
    }
};

QString centimetresText(double cells, double cellCentimetres) {
    return TrackText::tr("%1 cm").arg(std::round(std::abs(cells) * cellCentimetres));
}

} // namespace

QString codeOf(DepartureKind kind) {
    constexpr std::array codes{"overshoot", "short",      "drift", "clip",      "wrong_way",
                               "stall",     "start_zone", "gap",   "unfinished"};
    return codes[static_cast<std::size_t>(kind)];
}

QString codeOf(LengthUnit unit) {
    constexpr std::array codes{"cell", "m", "cm", "mm"};
    return codes[static_cast<std::size_t>(unit)];
}

QString nameOf(DepartureKind kind) {
    switch (kind) {
    case DepartureKind::Overshoot: return TrackText::tr("Overshoot");
    case DepartureKind::Short: return TrackText::tr("Stopped short");
    case DepartureKind::Drift: return TrackText::tr("Drift");
    case DepartureKind::Clip: return TrackText::tr("Clipped a wall");
    case DepartureKind::WrongWay: return TrackText::tr("Wrong way");
    case DepartureKind::Stall: return TrackText::tr("Stall");
    case DepartureKind::StartZone: return TrackText::tr("Stood in the start zone");
    case DepartureKind::Gap: return TrackText::tr("No poses");
    case DepartureKind::Unfinished: break;
    }
    return TrackText::tr("Not finished");
}

QString nameOf(LengthUnit unit) {
    return unit == LengthUnit::Cell ? TrackText::tr("cells") : codeOf(unit);
}

QString directionsText(const Axes& axes) {
    const QString across = axes.xLeft ? TrackText::tr("left") : TrackText::tr("right");
    const QString down = axes.yUp ? TrackText::tr("up") : TrackText::tr("down");
    return TrackText::tr("x %1, y %2", "x right, y up")
        .arg(axes.swapped ? down : across, axes.swapped ? across : down);
}

QString describe(const Axes& axes) {
    const QString text =
        TrackText::tr("%1, %2", "a unit, then directions").arg(nameOf(axes.unit), directionsText(axes));
    return axes.origin ? TrackText::tr("%1, from (%2, %3)").arg(text).arg(axes.origin->x).arg(axes.origin->y)
                       : text;
}

QString describe(const Departure& departure, const CarRun& run, const Frames& frames,
                 double cellCentimetres) {
    const QString leg = QString::number(departure.leg + 1);
    const QString size = centimetresText(departure.cells, cellCentimetres);
    const QString time = secondsText(departure.until - departure.seconds);
    const QString cell = cellText(nearestCell(departure.at));
    switch (departure.kind) {
    case DepartureKind::Stall:
        return departure.cells > 0
                   ? TrackText::tr("Leg %1 stalled for %2 at %3, %4 before its end.")
                         .arg(leg, time, cell, size)
                   : TrackText::tr("At the end of leg %1 the car stalled for %2 at %3.").arg(leg, time, cell);
    case DepartureKind::StartZone:
        return TrackText::tr("On leg %1 the car stood in the start zone for %2, which gives the level up.")
            .arg(leg, time);
    case DepartureKind::Gap:
        return TrackText::tr(
                   "On leg %1 no poses came for %2, and then the car was off its plan. The path from "
                   "there is a guess.")
            .arg(leg, time);
    case DepartureKind::Unfinished:
        return TrackText::tr("The poses end on leg %1 of %2, at %3.")
            .arg(leg, QString::number(run.route.legs.size()), cell);
    default: break;
    }
    const QString fault = TrackText::offTheLine(departure, size);
    const QString result =
        departure.kind == DepartureKind::Clip
            ? TrackText::tr("clipped the wall at %1").arg(cellText(departure.wall.value_or(Cell())))
            : TrackText::consequence(departure, run, frames);
    return result.isEmpty() ? TrackText::tr("Leg %1 %2.", "Leg 7 ran 21 cm too far.").arg(leg, fault)
                            : TrackText::tr("Leg %1 %2 and %3.", "Leg 7 ran 21 cm too far and hit the wall.")
                                  .arg(leg, fault, result);
}

QString followingText(const CarRun& run, const Frames& frames, double cellCentimetres) {
    const Following& following = run.following;
    if (following.departure)
        return describe(*following.departure, run, frames, cellCentimetres);
    if (run.route.legs.empty())
        return TrackText::tr("There is no plan to compare the run with.");
    const float farthest = *std::max_element(
        following.distances.begin(), following.distances.begin() + std::max(1, following.posesOnPlan));
    return TrackText::tr("The car drove every leg as planned, at most %1 from the line.")
        .arg(centimetresText(farthest, cellCentimetres));
}

QString describe(const RobotFit& fit) {
    const auto figure = [](double seconds) { return QString::number(seconds, 'f', 2); };
    return TrackText::tr(
               "This car takes %1 s a cell and %2 s a leg. That fits %3 of %4 timings, with a typical "
               "error of %5 s.")
        .arg(figure(fit.cellSeconds), figure(fit.legSeconds), QString::number(fit.usedSamples()),
             QString::number(fit.samples.size()), figure(fit.errorSeconds));
}

QString approximationText() {
    return TrackText::tr("The steps only approximate the organisers' program, whose physics we do not have.");
}

} // namespace sokoscope
