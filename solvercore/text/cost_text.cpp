#include "text/cost_text.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct CostText {
    Q_DECLARE_TR_FUNCTIONS(CostText)
};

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

QString proofText(const Result& result) {
    if (!result.plan)
        return {};
    if (result.plan->optimal)
        return result.recognition ? CostText::tr("The plan after recognition is proved best.")
                                  : CostText::tr("The plan is proved best.");
    if (result.plan->lowerBound == 0)
        return CostText::tr("The plan is not proved best.");
    return (result.recognition ? CostText::tr("The plan after recognition has %1; none has fewer than %2.")
                               : CostText::tr("The plan has %1; none has fewer than %2."))
        .arg(turnsText(result.plan->cost.turns))
        .arg(result.plan->lowerBound);
}

} // namespace sokoscope
