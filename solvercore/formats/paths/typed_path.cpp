#include "formats/paths/typed_path.h"

#include <QStringList>

namespace sokoscope {

QString typedPath(Cell start, const GivenPath& path) {
    if (path.legs.empty())
        return QString::fromStdString(path.letters);
    const auto directionAfter = [&path](int step) {
        const std::optional<Step> next =
            step < std::ssize(path.letters) ? Step::of(path.letters[step]) : std::nullopt;
        return next ? Heading(next->direction) : std::nullopt;
    };
    QStringList waypoints;
    Cell car = start;
    auto leg = path.legs.begin();
    for (int step = 0;; ++step) {
        QString reads;
        for (const Stop& stop : path.reads)
            if (!stop.skipped && stop.step == step)
                reads += QString(stop.kind == TargetKind::Box ? ":b%1" : ":e%1").arg(stop.number);
        const bool endsLeg = leg != path.legs.end() && leg->endStep() == step;
        if (endsLeg)
            ++leg;
        const bool beginsLeg = leg != path.legs.end() && leg->firstStep == step;
        const bool inLeg = leg != path.legs.end() && leg->firstStep < step;
        const Heading next = directionAfter(step);
        if (step == 0 || endsLeg || beginsLeg || !reads.isEmpty() ||
            (!inLeg && next != directionAfter(step - 1)))
            waypoints << QString("(%1,%2)").arg(car.x()).arg(car.y()) + reads;
        if (!next)
            return waypoints.join(' ');
        car = car + *next;
    }
}

} // namespace sokoscope
