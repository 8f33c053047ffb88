#include "formats/json/track_json.h"

#include "formats/json/diagnosis_json.h"
#include "text/track/track_text.h"

namespace sokoscope {

namespace {

QJsonValue thousandthsJson(std::optional<double> figure) {
    return figure ? QJsonValue(std::round(1000 * *figure) / 1000) : QJsonValue();
}

QJsonArray legTimesJson(const CarRun& run) {
    QJsonArray legs;
    for (std::size_t index = 0; index < run.route.legs.size(); ++index) {
        const RouteLeg& leg = run.route.legs[index];
        legs.append(QJsonObject{{"to", QJsonArray{leg.leg.to.x(), leg.leg.to.y()}},
                                {"planned", thousandthsJson(leg.driveSeconds + leg.waitSeconds)},
                                {"seconds", thousandthsJson(run.secondsOfLeg(index))}});
    }
    return legs;
}

} // namespace

QJsonObject toJson(const CarRun& run, const Frames& frames, const Diagnosis& diagnosis,
                   double cellCentimetres) {
    QJsonObject json{{"path", QString::fromStdString(frames.path())},
                     {"seconds", thousandthsJson(run.driveSeconds())},
                     {"sets_off", thousandthsJson(run.setsOff)},
                     {"legs", legTimesJson(run)},
                     {"left_plan", QJsonValue()},
                     {"fit", QJsonValue()}};
    const QJsonObject verdict = toJson(frames, diagnosis, run.setting.robot);
    for (const char* key : {"valid", "reason", "step", "doomed_at", "doomed_exact", "deadlock", "delivered"})
        json[key] = verdict[key];
    if (const std::optional<Departure>& departure = run.following.departure)
        json["left_plan"] = QJsonObject{{"leg", departure->leg + 1},
                                        {"seconds", thousandthsJson(departure->seconds)},
                                        {"kind", codeOf(departure->kind)},
                                        {"cm", std::round(departure->cells * cellCentimetres)},
                                        {"message", describe(*departure, run, frames, cellCentimetres)}};
    if (run.fit)
        json["fit"] = QJsonObject{{"cell_time", thousandthsJson(run.fit->cellSeconds)},
                                  {"leg_time", thousandthsJson(run.fit->legSeconds)},
                                  {"error", thousandthsJson(run.fit->errorSeconds)},
                                  {"timings", run.fit->usedSamples()}};
    return json;
}

} // namespace sokoscope
