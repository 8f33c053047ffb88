#include "analysis/given_path.h"

namespace sokoscope {

GivenPath GivenPath::firstSteps(int steps) const {
    GivenPath first{letters.substr(0, steps), routeSteps, legs, reads};
    std::erase_if(first.legs, [steps](const Leg& leg) { return leg.endStep() > steps; });
    if (routeSteps > steps) {
        first.routeSteps = 0;
        first.reads.clear();
    }
    return first;
}

GivenPath givenPathOf(const Frames& frames) {
    GivenPath given{frames.path(), 0, frames.legs(), frames.stops()};
    for (const Stop& stop : given.reads)
        given.routeSteps = std::max(given.routeSteps, stop.skipped ? 0 : stop.step);
    return given;
}

GivenPath continuedWith(const Frames& frames, int step, const Plan& plan) {
    GivenPath whole = givenPathOf(frames).firstSteps(step);
    whole.letters += plan.path.view();
    forEachLeg(frames.at(step).car, plan.path.view(), plan.legEnds, [&](Leg leg) {
        leg.firstStep += step;
        whole.legs.push_back(leg);
    });
    return whole;
}

} // namespace sokoscope
