#include "text/cost_text.h"

#include "text/messages.h"

#include <QCoreApplication>

#include <cmath>

namespace sokoscope {

namespace {

struct CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)
};

QString legsText(int legs) {
    return legs == 1 ? CostText::tr("1 leg") : CostText::tr("%1 legs").arg(legs);
}

} // namespace

QString turnsText(qint64 turns) {
    return turns == 1 ? CostText::tr("1 turn") : CostText::tr("%1 turns").arg(turns);
}

QString turnsAndStepsText(const PathCost& cost) {
    return (cost.steps == 1 ? CostText::tr("%1, %2 step") : CostText::tr("%1, %2 steps"))
        .arg(turnsText(cost.turns))
        .arg(cost.steps);
}

QString turnsAndBlastsText(const PathCost& cost) {
    if (cost.blasts == 0)
        return turnsText(cost.turns);
    return (cost.blasts == 1 ? CostText::tr("%1, %2 blast") : CostText::tr("%1, %2 blasts"))
        .arg(turnsText(cost.turns))
        .arg(cost.blasts);
}

QString turnsAndSecondsText(const PathCost& cost, const RobotProfile& robot) {
    return (robot.isMecanum() ? legsText(cost.legs) : turnsText(cost.turns)) + " · " +
           secondsText(cost.seconds(robot));
}

QString costText(const PathCost& cost, const RobotProfile& robot) {
    if (!robot.isMecanum())
        return turnsAndStepsText(cost);
    return CostText::tr("%1, %2", "seconds, then legs")
        .arg(secondsText(cost.seconds(robot)), legsText(cost.legs));
}

QString secondsText(double seconds) {
    return CostText::tr("%1 s").arg(seconds, 0, 'f', 1);
}

QList<TimePart> partsOf(const TimeSplit& time) {
    const auto part = [](const QString& name, std::int64_t milliseconds) {
        return TimePart{name, static_cast<double>(milliseconds) / 1000};
    };
    return {part(CostText::tr("Driving"), time.driving), part(CostText::tr("Stopping"), time.stopping),
            part(CostText::tr("Turning"), time.turning), part(CostText::tr("Reading"), time.reading),
            part(CostText::tr("Blasting"), time.blasting)};
}

QString splitText(const TimeSplit& time) {
    QStringList parts;
    for (const TimePart& part : partsOf(time))
        if (part.seconds > 0)
            parts << part.name.toLower() + ' ' + secondsText(part.seconds);
    return parts.join(CostText::tr(", ", "between the items of a list"));
}

double figureOf(const PathCost& cost, const Ranking& ranking) {
    if (ranking.objective == Objective::Time)
        return cost.seconds(ranking.robot);
    return ranking.objective == Objective::Turns ? cost.turns : cost.steps;
}

QString figureText(double figure, Objective objective) {
    if (objective == Objective::Time)
        return secondsText(figure);
    if (objective == Objective::Turns)
        return turnsText(qRound(figure));
    return qRound(figure) == 1 ? CostText::tr("1 step") : CostText::tr("%1 steps").arg(qRound(figure));
}

QString signedText(double difference, int decimals) {
    const QString size = QString::number(std::abs(difference), 'f', decimals);
    return size.toDouble() == 0 ? QString("±0") : (difference > 0 ? "+" : "−") + size;
}

QString proofText(const Request& request, const Result& result) {
    if (!result.plan)
        return {};
    const int bound = result.plan->lowerBound + result.cost().turns - result.plan->cost.turns;
    QString proof =
        result.recognition
            ? CostText::tr("No plan that begins with this route has fewer than %1, recognition included.")
                  .arg(turnsText(bound))
            : CostText::tr("No plan has fewer than %1.").arg(turnsText(bound));
    // A mecanum car's cost is given in seconds, of which a bound in turns says nothing.
    const bool inSeconds = request.ranking.robot.isMecanum();
    if (inSeconds && request.ranking.objective != Objective::Time)
        return CostText::tr("The objective was “%1”, so a faster plan may exist.")
            .arg(nameOf(request.ranking.objective));
    if (result.plan->optimal)
        proof = result.recognition ? CostText::tr("The plan after recognition is proved best.")
                                   : CostText::tr("The plan is proved best.");
    else if (result.plan->lowerBound == 0 || inSeconds)
        return CostText::tr("The plan is not proved best.");
    return request.isNarrowed() ? CostText::tr("With %1: %2").arg(constraintsText(request), proof) : proof;
}

} // namespace sokoscope
