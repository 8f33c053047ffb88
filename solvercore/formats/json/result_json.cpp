#include "formats/json/result_json.h"

#include "analysis/whole_path.h"
#include "formats/maps/map_writer.h"
#include "planner/mission.h"
#include "rules/sight.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

#include <cmath>

namespace sokoscope {

namespace {

QString pathText(const Path& path) {
    return QString::fromLatin1(path.begin(), path.size());
}

QJsonArray numbersJson(const NumberSet& numbers) {
    QJsonArray array;
    for (int number = 0; number < maxBoxes; ++number)
        if (numbers[number])
            array << number;
    return array;
}

template <class Items>
QJsonArray cellsByNumber(const Items& items) {
    QJsonArray cells;
    for (const auto& item : items)
        cells << (item.present ? QJsonValue(toJson(item.cell)) : QJsonValue());
    return cells;
}

QJsonObject recognitionJson(const Recognition& recognition, const Request& request) {
    QJsonArray stops;
    for (const Stop& stop : recognition.stops)
        stops << QJsonObject{{"kind", codeOf(stop.kind)},
                             {"index", stop.number},
                             {"step", stop.step},
                             {"yaw", yawOf(stop.direction)},
                             {"skipped", stop.skipped}};
    const Board& end = recognition.end;
    return {{"path", pathText(recognition.path)},
            {"stops", stops},
            {"turns", recognition.cost.turns},
            {"steps", recognition.cost.steps},
            {"end_map", QJsonArray::fromStringList(gridRows(toGrid(end)))},
            {"boxes", cellsByNumber(end.boxes)},
            {"heading", end.heading ? QJsonValue(codeOf(*end.heading)) : QJsonValue()},
            {"home", request.returnRule.home ? QJsonValue(toJson(*request.returnRule.home)) : QJsonValue()}};
}

/// Without a plan the figures are null, so that no script takes them for those of a short path.
void addCost(QJsonObject& json, const std::optional<Plan>& plan, const Request& request,
             const Result& result) {
    const PathCost cost = plan ? wholeCost(result.recognition, *plan) : PathCost{};
    const auto figure = [&plan](double value) { return plan ? QJsonValue(value) : QJsonValue(); };
    json["turns"] = figure(cost.turns);
    json["steps"] = figure(cost.steps);
    json["detonated"] = figure(cost.blasts);
    json["delivered"] = figure(request.board.boxCells().count());
    json["robot_seconds"] = figure(cost.seconds(request.ranking.robot));
}

/// `optimal` and `lower_bound` of a plan speak of the map, so what is proved under constraints stands here.
QJsonValue constraintsJson(const Constraints& constraints, const std::optional<Plan>& plan) {
    if (!constraints.any())
        return {};
    QJsonArray order;
    for (const int box : constraints.order)
        order << box;
    QJsonArray blasts;
    QJsonArray noBlasts;
    for (int bomb = 0; bomb < maxBombs; ++bomb) {
        const BombRule& rule = constraints.bombs[bomb];
        if (rule.kind == BombRule::Kind::Blast)
            blasts << QJsonObject{{"bomb", bomb}, {"wall", toJson(rule.wall)}};
        if (rule.kind == BombRule::Kind::NoBlast)
            noBlasts << bomb;
    }
    return QJsonObject{{"order", order},
                       {"blast", blasts},
                       {"no_blast", noBlasts},
                       {"optimal", plan && plan->optimal},
                       {"lower_bound", plan ? plan->lowerBound : 0}};
}

/// A mecanum car's whole drive.
QJsonObject routeJson(const Request& request, const std::optional<Recognition>& recognition,
                      const Plan& plan) {
    const Frames frames = wholeFrames(request, recognition, &plan);
    QJsonArray waypoints{waypointJson(frames, 0)};
    for (const Leg& leg : frames.legs())
        waypoints << waypointJson(frames, leg.endStep());
    const PathCost& cost = frames.outcome().cost;
    return {{"seconds", cost.seconds(request.ranking.robot)},
            {"split", toJson(cost.split(request.ranking.robot))},
            {"waypoints", waypoints}};
}

} // namespace

QJsonObject waypointJson(const Frames& frames, int step) {
    const Frame& frame = frames.at(step);
    QJsonArray reads;
    for (const Stop& stop : frames.stops())
        if (!stop.skipped && stop.step == step)
            reads << QJsonObject{
                {"kind", codeOf(stop.kind)}, {"index", stop.number}, {"yaw", yawOf(stop.direction)}};
    return {{"cell", toJson(frame.car)},
            {"step", step},
            {"reads", reads},
            {"blast", frame.event.blast ? QJsonValue(toJson(*frame.event.blast)) : QJsonValue()},
            {"phase", codeOf(reads.empty() ? frames.phaseOf(step) : PathPhase::Recognition)}};
}

QJsonObject toJson(const TimeSplit& time) {
    const auto seconds = [](std::int64_t milliseconds) { return static_cast<double>(milliseconds) / 1000; };
    return {{"driving", seconds(time.driving)},
            {"stopping", seconds(time.stopping)},
            {"turning", seconds(time.turning)},
            {"reading", seconds(time.reading)},
            {"blasting", seconds(time.blasting)}};
}

QJsonArray toJson(Cell cell) {
    return {cell.x(), cell.y()};
}

QJsonArray toJson(const Bitboard& cells) {
    QJsonArray array;
    for (const Cell cell : cells)
        array.append(toJson(cell));
    return array;
}

QJsonValue toJson(const std::optional<Reason>& reason, const Board& board) {
    if (!reason)
        return {};
    return QJsonObject{{"code", codeOf(reason->code)},
                       {"message", describe(*reason, board)},
                       {"cells", toJson(reason->cells)},
                       {"boxes", numbersJson(reason->boxes)},
                       {"exits", numbersJson(reason->exits)}};
}

QJsonArray toJson(const Pairing& pairing, int boxCount) {
    QJsonArray array;
    for (int box = 0; box < boxCount; ++box) {
        const std::optional<std::uint8_t> exit = pairing[box];
        array << (exit ? QJsonValue(int(*exit)) : QJsonValue());
    }
    return array;
}

QJsonObject toJson(const Request& request, const Result& result, double milliseconds) {
    QJsonObject json{{"format", jsonFormat},
                     {"status", codeOf(result.status)},
                     {"reason", toJson(result.reason, reasonBoard(request, result))},
                     {"car", toJson(request.board.car)},
                     {"time_ms", std::round(milliseconds * 1000) / 1000},
                     {"work", qint64(result.work)},
                     {"constraints", constraintsJson(request.constraints, result.plan)},
                     {"recognition", QJsonValue()},
                     {"pairing", QJsonValue()},
                     {"plan", QJsonValue()}};
    addCost(json, result.plan, request, result);
    if (result.recognition)
        json["recognition"] = recognitionJson(*result.recognition, request);
    if (const std::optional<Plan>& plan = result.plan) {
        const bool ofTheMap = !request.constraints.any();
        json["pairing"] = toJson(plan->pairing, request.board.boxes.size());
        json["plan"] = QJsonObject{{"path", pathText(plan->path)},
                                   {"turns", plan->cost.turns},
                                   {"steps", plan->cost.steps},
                                   {"returned", plan->returned},
                                   {"optimal", ofTheMap && plan->optimal},
                                   {"lower_bound", ofTheMap ? plan->lowerBound : 0}};
        if (request.ranking.robot.isMecanum())
            json["route"] = routeJson(request, result.recognition, *plan);
    }
    return json;
}

QJsonObject toJson(const Candidate& candidate, const Request& request, const Result& result) {
    const std::optional<Plan>& plan = candidate.plan;
    QJsonObject json{{"pairing", toJson(candidate.pairing, request.board.boxes.size())},
                     {"status", codeOf(candidate.status)},
                     {"reason", toJson(candidate.reason, planStart(request, result))},
                     {"path", plan ? QJsonValue(pathText(plan->path)) : QJsonValue()},
                     {"returned", plan && plan->returned},
                     {"optimal", plan && plan->optimal && !request.constraints.any()}};
    addCost(json, plan, request, result);
    if (plan && request.ranking.robot.isMecanum())
        json["route"] = routeJson(request, result.recognition, *plan);
    return json;
}

void addScore(QJsonObject& json, std::int64_t milliseconds, NumberSet givenUp, int boxes,
              const ContestRules& rules) {
    const int left = static_cast<int>(givenUp.count());
    json["delivered"] = boxes - left;
    json["given_up"] = numbersJson(givenUp);
    json["counts"] = levelCounts(boxes - left, boxes);
    json["seconds"] = static_cast<double>(milliseconds) / 1000;
    json["score"] = static_cast<double>(rules.scoreMs(milliseconds, left)) / 1000;
}

QJsonObject toJson(const PartialPlan& partial, const Request& request, const ContestRules& rules) {
    QJsonObject json{{"path", QString::fromStdString(wholePath(partial.recognition, &partial.plan))},
                     {"returned", partial.plan.returned}};
    addScore(json, partial.cost().milliseconds(request.ranking.robot), partial.givenUp,
             partial.delivered + partial.boxesLeft(), rules);
    if (request.ranking.robot.isMecanum())
        json["route"] = routeJson(request, partial.recognition, partial.plan);
    return json;
}

} // namespace sokoscope
