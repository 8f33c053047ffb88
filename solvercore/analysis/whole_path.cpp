#include "analysis/whole_path.h"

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

} // namespace sokoscope
