#include "text/contest_text.h"

#include "text/cost_text.h"
#include "text/object_names.h"

#include <QCoreApplication>

namespace sokoscope {

namespace {

struct ContestText {
    Q_DECLARE_TR_FUNCTIONS(sokoscope::ContestText)
};

} // namespace

QString partialText(const PartialPlan& partial, const RobotProfile& robot, const ContestRules& rules) {
    return scoreText(partial.cost(), partial.givenUp, partial.delivered + partial.boxesLeft(), robot, rules);
}

QString scoreText(const PathCost& cost, NumberSet givenUp, int boxes, const RobotProfile& robot,
                  const ContestRules& rules) {
    const auto seconds = [](std::int64_t milliseconds) {
        return secondsText(static_cast<double>(milliseconds) / 1000);
    };
    const int left = static_cast<int>(givenUp.count());
    const std::int64_t time = cost.milliseconds(robot);
    if (left == 0)
        return ContestText::tr("Every box is delivered, so the score is the time: %1.").arg(seconds(time));
    QStringList names;
    for (int box = 0; box < boxes; ++box)
        if (givenUp[box])
            names << targetText(TargetKind::Box, box);
    const QString sentence = levelCounts(boxes - left, boxes)
                                 ? ContestText::tr("Score %1: %2 to drive, and %3 for giving up %4. The "
                                                   "level counts, with %5 of %6 delivered.")
                                 : ContestText::tr("Score %1: %2 to drive, and %3 for giving up %4. The "
                                                   "level does not count, with only %5 of %6 delivered.");
    return sentence.arg(seconds(rules.scoreMs(time, left)), seconds(time), seconds(rules.scoreMs(0, left)),
                        names.join(ContestText::tr(", ", "between the names of boxes")),
                        QString::number(boxes - left), QString::number(boxes));
}

} // namespace sokoscope
