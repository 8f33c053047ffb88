#include "tasks/batch/batch_text.h"

#include "text/cost_text.h"
#include "text/messages.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct Batch {
    Q_DECLARE_TR_FUNCTIONS(Batch)
};

} // namespace

QString statusName(const BatchFigures& figures) {
    return figures.status ? nameOf(*figures.status) : Batch::tr("Bad input");
}

QString outcomeText(const BatchFigures& figures) {
    if (!figures.solved())
        return statusName(figures);
    const QString cost = turnsAndStepsText({figures.turns, figures.steps});
    return figures.returned ? Batch::tr("%1, returning").arg(cost) : cost;
}

QString describe(const BatchChange& change) {
    switch (change.kind) {
    case BatchChange::Kind::New: return Batch::tr("New");
    case BatchChange::Kind::Same: return Batch::tr("Same");
    case BatchChange::Kind::Better: return Batch::tr("Better (was: %1)").arg(outcomeText(change.before));
    case BatchChange::Kind::Worse: break;
    }
    return Batch::tr("Worse (was: %1)").arg(outcomeText(change.before));
}

QString describe(const BatchTotals& totals) {
    QStringList parts{Batch::tr("%1 of %2 solved, %3 in all")
                          .arg(totals.of(Status::Solved))
                          .arg(totals.maps)
                          .arg(turnsText(totals.turns))};
    for (const Status status : {Status::Unsolvable, Status::GaveUp, Status::NeedsRescan})
        if (totals.of(status) > 0)
            parts << Batch::tr("%1: %2").arg(nameOf(status)).arg(totals.of(status));
    if (totals.badInput > 0)
        parts << Batch::tr("Bad input: %1").arg(totals.badInput);
    return parts.join(" · ");
}

} // namespace sokoscope
