#include "planner/c_api/c_route.h"

#include "planner/c_api/c_output.h"
#include "planner/labels.h"

namespace sokoscope::planner {

namespace {

void markStops(const Recognition& recognition, sokoscope_route_point& point) {
    for (const Stop& stop : recognition.stops) {
        point.first_stop += !stop.skipped && stop.step < point.step ? 1 : 0;
        point.stop_count += !stop.skipped && stop.step == point.step ? 1 : 0;
    }
}

} // namespace

bool writeRoute(const Request& request, const Result& found, sokoscope_route& route) {
    const auto add = [&](sokoscope_route_point point) {
        if (found.recognition) {
            point.phase = SOKOSCOPE_RECOGNITION_PHASE;
            markStops(*found.recognition, point);
        }
        if (route.count < route.capacity)
            route.points[route.count] = point;
        ++route.count;
    };
    const std::string_view path = found.plan ? found.plan->path.view() : found.recognition->path.view();
    Board board = recoverLabels(request.board).board;
    add({.cell = cellForC(board.car), .phase = SOKOSCOPE_DELIVERY_PHASE});
    forEachLeg(board.car, path, found.plan ? found.plan->legEnds : found.recognition->legEnds,
               [&](const Leg& leg) {
                   sokoscope_route_point point{.cell = cellForC(leg.to),
                                               .step = static_cast<std::uint16_t>(leg.endStep())};
                   for (int step = leg.firstStep; step < leg.endStep(); ++step) {
                       point.phase = board.allDelivered() ? SOKOSCOPE_RETURN_PHASE : SOKOSCOPE_DELIVERY_PHASE;
                       const StepEvent event = applyStep(board, path[step], request.returnRule);
                       point.pushes = point.pushes != 0 || event.box || event.bomb;
                       point.blast = event.blast.has_value();
                   }
                   add(point);
               });
    route.ms = static_cast<std::uint32_t>(found.cost().milliseconds(request.ranking.robot));
    return route.count <= route.capacity;
}

} // namespace sokoscope::planner
