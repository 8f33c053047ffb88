#include "analysis/whole_path.h"

#include "planner/labels.h"

namespace sokoscope {

std::string wholePath(const std::optional<Recognition>& route, const Plan* plan) {
    std::string path;
    if (route)
        path = route->path.view();
    if (plan)
        path += plan->path.view();
    return path;
}

PathCost wholeCost(const std::optional<Recognition>& route, const Plan& plan) {
    return route ? route->cost + plan.cost : plan.cost;
}

std::vector<Leg> wholeLegs(Cell start, const std::optional<Recognition>& route, const Plan* plan) {
    std::vector<Leg> legs;
    if (route)
        forEachLeg(start, route->path.view(), route->legEnds, [&](const Leg& leg) { legs.push_back(leg); });
    if (plan)
        forEachLeg(route ? route->end.car : start, plan->path.view(), plan->legEnds, [&](Leg leg) {
            leg.firstStep += route ? route->path.size() : 0;
            legs.push_back(leg);
        });
    return legs;
}

Frames wholeFrames(const Request& request, const std::optional<Recognition>& route, const Plan* plan) {
    return {recoverLabels(request.board).board, wholePath(route, plan), request.returnRule,
            route ? std::span<const Stop>(route->stops) : std::span<const Stop>(),
            wholeLegs(request.board.car, route, plan)};
}

} // namespace sokoscope
