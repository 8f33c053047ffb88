#include "formats/json/diagnosis_json.h"

#include "formats/json/result_json.h"
#include "formats/paths/typed_path.h"
#include "text/diagnosis/remarks.h"
#include "text/diagnosis/step_text.h"
#include "text/messages.h"

namespace sokoscope {

namespace {

QJsonArray unreadTargetsJson(const Board& start, const Reads& reads) {
    QJsonArray unread;
    for (const TargetKind kind : {TargetKind::Box, TargetKind::Exit})
        for (int number = 0; number < maxBoxes; ++number)
            if ((kind == TargetKind::Box ? reads.unreadBoxes : reads.unreadExits)[number])
                unread.append(QJsonObject{{"kind", codeOf(kind)},
                                          {"index", number},
                                          {"cell", toJson(start.targets(kind)[number].cell)}});
    return unread;
}

QJsonArray labelsOfSideJson(const Board& board, TargetKind kind) {
    QJsonArray labels;
    for (const Target& target : board.targets(kind))
        labels.append(textOf(target.label));
    return labels;
}

QJsonObject labellingAuditJson(const LabellingAudit& audit) {
    QJsonArray spoiled;
    for (const auto& [start, step] : audit.spoiled)
        spoiled.append(QJsonObject{{"box_labels", labelsOfSideJson(start, TargetKind::Box)},
                                   {"exit_labels", labelsOfSideJson(start, TargetKind::Exit)},
                                   {"step", step}});
    return {{"total", audit.total},
            {"checked", audit.checked},
            {"undecided", audit.undecided},
            {"cut_short", audit.cutShort},
            {"spoiled", spoiled}};
}

QJsonObject wasteJson(const WasteReport& report, Cell start, const RobotProfile& robot) {
    QJsonArray stretches;
    for (const Waste& waste : report.wastes)
        stretches.append(QJsonObject{{"first_step", waste.firstStep},
                                     {"last_step", waste.lastStep},
                                     {"turns", waste.turns},
                                     {"seconds", static_cast<double>(waste.milliseconds) / 1000}});
    return {{"best", toJson(report.ours, start, robot)}, {"stretches", stretches}};
}

QJsonObject causeJson(const Cause& cause) {
    QJsonObject json{{"code", codeOf(cause.code)},
                     {"message", describe(cause)},
                     {"start", toJson(cause.cell)},
                     {"after_step", cause.step}};
    if (cause.frame) {
        json["map_index"] = cause.frame->index;
        json["cells"] = toJson(cause.frame->differing);
    }
    return json;
}

} // namespace

QJsonObject toJson(const Frames& frames, const Diagnosis& diagnosis, const RobotProfile& robot) {
    const Replay& outcome = frames.outcome();
    const std::optional<int> step = faultStep(frames);
    const std::optional<FirstLostStep>& firstLost = diagnosis.winnability.firstLost;
    QJsonArray causes;
    for (const Cause& cause : diagnosis.causes)
        causes.append(causeJson(cause));
    QJsonObject json{
        {"valid", !outcome.fault},
        {"reason", outcome.fault ? codeOf(*outcome.fault) : QJsonValue()},
        {"step", step ? *step : QJsonValue()},
        {"message", verdictText(frames, robot)},
        {"doomed_at", firstLost ? firstLost->step : QJsonValue()},
        {"doomed_exact", firstLost ? firstLost->exact : diagnosis.winnability.winnable},
        {"deadlock", firstLost ? toJson(firstLost->reason, frames.boardAt(firstLost->step)) : QJsonValue()},
        {"turns", outcome.cost.turns},
        {"steps", outcome.cost.steps},
        {"seconds", outcome.cost.seconds(robot)},
        {"split", toJson(outcome.cost.split(robot))},
        {"delivered", outcome.delivered},
        {"detonated", outcome.cost.blasts},
        {"causes", causes},
    };
    if (diagnosis.rescan)
        json["rescan"] = toJson(diagnosis.rescan, frames.start());
    if (diagnosis.reads) {
        json["unread"] = unreadTargetsJson(frames.start(), *diagnosis.reads);
        json["recognised"] = diagnosis.reads->complete;
    }
    if (diagnosis.labellings)
        json["labellings"] = labellingAuditJson(*diagnosis.labellings);
    if (diagnosis.waste)
        json["waste"] = wasteJson(*diagnosis.waste, frames.start().car, robot);
    return json;
}

QJsonObject toJson(const Completion& completion, Cell start, const RobotProfile& robot) {
    QJsonObject json{{"kept", completion.kept},
                     {"path", QString::fromStdString(completion.path.letters)},
                     {"turns", completion.cost.turns},
                     {"steps", completion.cost.steps},
                     {"seconds", completion.cost.seconds(robot)},
                     {"valid", completion.wins}};
    if (!completion.path.legs.empty())
        json["waypoints"] = typedPath(start, completion.path);
    return json;
}

QJsonObject bestScoreJson(const Completion& best, const Board& start, const RobotProfile& robot,
                          const ContestRules& rules) {
    QJsonObject json = toJson(best, start.car, robot);
    addScore(json, best.cost.milliseconds(robot), best.givenUp, start.boxes.size(), rules);
    return json;
}

QJsonArray startZoneReadsJson(const Frames& frames, const Bitboard& startZone) {
    QJsonArray reads;
    for (const Stop& stop : readsFrom(frames, startZone))
        reads.append(QJsonObject{{"kind", codeOf(stop.kind)},
                                 {"index", stop.number},
                                 {"step", stop.step},
                                 {"cell", toJson(frames.at(stop.step).car)}});
    return reads;
}

} // namespace sokoscope
